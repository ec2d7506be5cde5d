#pragma once

namespace masume::cli::match {

// From now on Ctrl-C, SIGTERM and SIGHUP only ask for a stop, and a broken pipe is only an error.
void catch_signals();
void request_stop();
bool stop_requested();
// How often the program has been continued after Ctrl-Z, which spoils any time being measured.
int suspensions();

}  // namespace masume::cli::match
