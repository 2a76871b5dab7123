// Preloaded into the app. Presses a key in `exit`, once the libraries' destructors have run.
#include <stdlib.h>

static void press(int status, void *unused) {
  if (system("xdotool key a sleep 0.5") != 0) abort();
}

// Handlers run last to first, and this one is registered before the one that runs the destructors.
__attribute__((constructor)) static void install(void) {
  unsetenv("LD_PRELOAD");
  on_exit(press, NULL);
}
