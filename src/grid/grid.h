#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace masume {

// row * width + col in one Grid.
using Cell = std::int32_t;
constexpr Cell kNoCell = -1;

// From 0 at the top left. Axial on a hexagon.
struct Coord {
    int col = 0;
    int row = 0;

    constexpr Coord operator+(Coord step) const { return {col + step.col, row + step.row}; }
    constexpr Coord operator*(int times) const { return {col * times, row * times}; }
    constexpr bool operator==(const Coord&) const = default;
};

enum class Tiling : std::uint8_t { Square, Hex };
constexpr std::array<std::string_view, 2> kTilingNames{"square", "hex"};

enum class Shape : std::uint8_t { Square, Hexagon, HexRows };
constexpr std::array<std::string_view, 3> kShapeNames{"square", "hexagon", "hex_rows"};

constexpr int kMostNeighbours = 8;

class Neighbours {
public:
    void add(Cell cell) { cells_[size_++] = cell; }
    const Cell* begin() const { return cells_.data(); }
    const Cell* end() const { return cells_.data() + size_; }
    int size() const { return size_; }

private:
    std::array<Cell, kMostNeighbours> cells_{};
    int size_ = 0;
};

// Geometry only, so that every game can share it. Callers check sizes.
class Grid {
public:
    // Hex rows are pointy-top, with odd rows shifted half a cell to the right.
    static Grid rectangle(Tiling tiling, int width, int height) {
        return {tiling == Tiling::Hex ? Shape::HexRows : Shape::Square, width, height};
    }
    // A board to make lines on: a square of side `size`, or a hexagon of that radius.
    static Grid regular(Tiling tiling, int size) {
        if (tiling == Tiling::Hex) return {Shape::Hexagon, 2 * size + 1, 2 * size + 1};
        return {Shape::Square, size, size};
    }

    Shape shape() const { return shape_; }
    Tiling tiling() const { return shape_ == Shape::Square ? Tiling::Square : Tiling::Hex; }
    int width() const { return width_; }
    int height() const { return height_; }
    // Cells are numbered below this. A hexagon leaves some numbers out.
    int area() const { return width_ * height_; }
    std::vector<Cell> cells() const;

    bool contains(Coord at) const {
        if (at.col < 0 || at.row < 0 || at.col >= width_ || at.row >= height_) return false;
        if (shape_ != Shape::Hexagon) return true;
        const int radius = width_ / 2;
        return at.col + at.row >= radius && at.col + at.row <= 3 * radius;
    }
    // kNoCell off the board.
    Cell cell_at(Coord at) const { return contains(at) ? at.row * width_ + at.col : kNoCell; }
    Coord coord(Cell cell) const { return {cell % width_, cell / width_}; }
    bool has_cell(Cell cell) const { return cell >= 0 && contains(coord(cell)); }
    Cell centre() const { return cell_at({width_ / 2, height_ / 2}); }

    // In reading order.
    Neighbours neighbours(Cell cell) const;
    int most_neighbours() const;
    // The fewest steps between two cells.
    int distance(Cell from, Cell to) const;

    // One step along each axis of a regular board: 4 on squares, 3 on hexagons.
    std::span<const Coord> directions() const;

    // Where a cell stands in a text drawing, in half cells from the left.
    int half_column(Coord at) const;

    bool operator==(const Grid&) const = default;

private:
    Grid(Shape shape, int width, int height) : shape_(shape), width_(width), height_(height) {}
    std::span<const Coord> steps_from(int row) const;

    Shape shape_;
    int width_;
    int height_;
};

}  // namespace masume
