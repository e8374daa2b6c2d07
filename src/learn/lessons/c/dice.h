int run, seeds[3], drawn;

int noted_rand(void) {
  return drawn = rand();
}

// A pretended clock. | 假装的时钟。
time_t clock_reading = 1700000000;

time_t read_clock(time_t *copy) {
  if (copy)
    *copy = clock_reading;
  return clock_reading;
}

#define rand() noted_rand()
#define time(copy) read_clock(copy)
#define main program
