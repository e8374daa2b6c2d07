// Runs a command on a terminal of its own. It waits for each word to appear and answers it with
// some keys, and then says how the command ended and how it left the terminal.
//
// Usage: terminal COMMAND WORD KEYS [WORD KEYS]...
#define _XOPEN_SOURCE 600
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static char seen[1 << 20];

int main(int count, char **words) {
  alarm(60);
  int outside = posix_openpt(O_RDWR | O_NOCTTY), length = 0, status;
  if (outside < 0 || grantpt(outside) || unlockpt(outside)) return 1;
  int kept_open = open(ptsname(outside), O_RDWR | O_NOCTTY);
  if (fork() == 0) {
    setsid();
    int inside = open(ptsname(outside), O_RDWR);
    close(outside);
    for (int stream = 0; stream < 3; stream++) dup2(inside, stream);
    execlp("sh", "sh", "-c", words[1], (char *)NULL);
    return 1;
  }
  for (int at = 2; at + 1 < count; at += 2) {
    while (!strstr(seen, words[at])) {
      int more = read(outside, seen + length, sizeof seen - 1 - length);
      if (more <= 0) return 1;
      length += more;
    }
    write(outside, words[at + 1], strlen(words[at + 1]));
  }
  wait(&status);
  struct termios mode;
  tcgetattr(kept_open, &mode);
  int is_normal = (mode.c_lflag & (ICANON | ECHO)) == (ICANON | ECHO);
  printf("exit %d, %s\n", WEXITSTATUS(status), is_normal ? "normal" : "raw");
  return 0;
}
