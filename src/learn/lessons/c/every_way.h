int choices[16], limits[16], used, is_in_turn;

// Counts through all that rand() % n can give. | 依次给出 rand() % n 的每一种可能。
int rand_below(int n) {
  if (!is_in_turn || used == 16)
    return (rand()) % n;
  limits[used] = n;
  return choices[used++] % n;
}

int next_way(void) {
  while (used > 0 && ++choices[used - 1] >= limits[used - 1])
    choices[--used] = 0;
  int is_more = used > 0;
  used = 0;
  return is_more;
}

int counts[256], least, most;

void shuffle(int way[4]);

void count_one(int way[4]) {
  counts[way[0] * 64 + way[1] * 16 + way[2] * 4 + way[3]]++;
}

// How many of the counts are of true orders. | 各种排列一共出现了几次。
int survey(void) {
  int sum = 0;
  least = 99999, most = 0;
  for (int k = 0; k < 256; k++)
    if ((1 << k / 64 | 1 << k / 16 % 4 | 1 << k / 4 % 4 | 1 << k % 4) == 15) {
      sum += counts[k];
      least = counts[k] < least ? counts[k] : least;
      most = counts[k] > most ? counts[k] : most;
    }
  return sum;
}
