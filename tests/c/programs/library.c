#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

int main(void) {
  char text[40] = "one, two,,three", *end, line[9];
  for (char *word = strtok(text, ", "); word; word = strtok(NULL, ", ")) printf("[%s]", word);
  strncat(strcat(strcpy(text, "snake"), " and "), "ladders", 3);
  memmove(text + 1, text, 4);
  printf("%s %s %s %s %zu\n", text, strchr(text, 'a'), strrchr(text, 'a'), strstr(text, "nd"), strcspn(text, "k"));
  printf("%d %d %d %s\n", strcmp("a", "b") < 0, strncmp("abc", "abd", 2), memcmp("\xff", "a", 1) > 0, strpbrk(text, "dl"));
  printf("%d %s\n", snprintf(line, sizeof line, "%d", 1234567890), "");
  long long number = strtoll("  -0x1fz", &end, 0);
  printf("%s %lld %s %d %g\n", line, number, end, atoi("12abc"), atof("-1.5e2x"));
  number = strtoll("99999999999999999999", NULL, 10);
  printf("%lld %d %" PRIu64 " %zu\n", number, errno == ERANGE, UINT64_MAX, wcslen(L"wide"));
  for (int c = -1; c < 128; c += 3) printf("%d%d%d%d%d ", !isalpha(c), !isspace(c), !ispunct(c), !isprint(c), toupper(c));
  printf("\n%.9f %.9f %.9f %.9f %g %g %g\n", sqrt(2), pow(2, 0.5), atan2(1, 2), sin(1) + log(3), floor(-1.5), round(2.5), fmod(7, -3));

  FILE *file = fopen("scores.txt", "w+");
  fprintf(file, "Li %d\nWang %d", 90, 85);
  rewind(file);
  for (int score; fscanf(file, "%s %d", text, &score) == 2;) printf("%s=%d %d;", text, score, feof(file) != 0);
  fclose(file);
  file = fopen("scores.txt", "a");
  fputs("\n", file), fwrite("xyz", 1, 3, file), fclose(file);
  file = fopen("scores.txt", "r");
  ungetc(fgetc(file) + 1, file);
  while (fgets(line, 5, file)) printf("<%s>", line);
  fseek(file, -2, SEEK_END);
  printf("%ld ", ftell(file));
  printf("%zu\n", fread(line, 1, 8, file));
  fclose(file);
  remove("scores.txt");
  printf("%d\n", fopen("scores.txt", "r") == NULL);

  for (time_t time = 0; time < 4300000000LL; time += 47563201) {
    strftime(text, sizeof text, "%a %d %b %Y %X %j %I%p", gmtime(&time));
    printf("%s %s", text, asctime(gmtime(&time)));
  }
  return 0;
}
