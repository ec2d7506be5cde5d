import { useEffect, useMemo } from 'preact/hooks';
import type { App } from '../game/app';
import { t } from '../i18n';
import { Action, Choice } from '../ui/controls';
import { ViewSwitch } from '../ui/game-parts';
import { ThemeSwitch } from '../ui/ThemeSwitch';
import { Course } from './course';
import { PuzzleTable } from './PuzzleTable';
import './puzzles.css';
import { GRADES, PUZZLE_GAMES, type Puzzle } from './sets';

function Picker({ course, current }: { course: Course; current: Puzzle }) {
  const { progress } = course;
  const puzzles = course.siblingsOf(current);
  const solved = puzzles.filter((puzzle) => progress.isSolved(puzzle)).length;
  return (
    <>
      <Choice
        label={t('puzzle.game')}
        value={current.game}
        options={PUZZLE_GAMES.map((game) => [game, t(`puzzle.game.${game}`)])}
        onChange={(game) => void course.choose(game, current.grade)}
      />
      <Choice
        label={t('puzzle.grade')}
        value={current.grade}
        options={GRADES.map((grade) => [grade, t(`puzzle.grade.${grade}`)])}
        onChange={(grade) => void course.choose(current.game, grade)}
      />
      <small>{t('puzzle.progress', { solved, count: puzzles.length })}</small>
      <ol class="puzzle-list" aria-label={t('puzzle.title')}>
        {puzzles.map((puzzle, index) => {
          const result = progress.resultOf(puzzle);
          const label = t(`puzzle.item.${result ?? 'new'}`, { number: index + 1 });
          return (
            <li key={puzzle.id}>
              <button
                type="button"
                title={label}
                aria-label={label}
                aria-current={puzzle === current}
                data-result={result}
                onClick={() => course.open(puzzle)}
              >
                {progress.isSolved(puzzle) ? '✓' : index + 1}
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

export function PuzzleScreen({ app }: { app: App }) {
  const course = useMemo(() => new Course(app), [app]);
  const asked = app.navigation.puzzles.value;
  const load = () => void course.openLink(asked?.link ?? '');
  useEffect(load, [asked]);
  useEffect(() => () => course.close(), []);

  const trainer = course.trainer.value;
  const cause = course.failure.value;
  const failure = cause !== null && (
    <div class="note" role="alert">
      <p>{t('puzzle.not_loaded', { cause })}</p>
      <Action label={t('engine.retry')} onClick={load} />
    </div>
  );
  const puzzle = trainer?.puzzle;
  return (
    <main class="game puzzles">
      <header class="game-header">
        <Action
          look="icon"
          icon="back"
          label={t('game.home')}
          onClick={() => app.navigation.goToStart()}
        />
        <div>
          <h1>{t('puzzle.title')}</h1>
          {puzzle && (
            <small>
              {t(`name.${puzzle.game}`)} · {t(`puzzle.grade.${puzzle.grade}`)}{' '}
              {course.siblingsOf(puzzle).indexOf(puzzle) + 1}
            </small>
          )}
        </div>
        <ThemeSwitch settings={app.settings} />
      </header>
      {trainer ? (
        <PuzzleTable app={app} course={course} trainer={trainer}>
          {failure}
          <div class="preferences">
            <ViewSwitch app={app} grid={trainer.view.value.grid} />
            <Picker course={course} current={trainer.puzzle} />
          </div>
        </PuzzleTable>
      ) : (
        <div class="game-panel">{failure}</div>
      )}
    </main>
  );
}
