unsigned long long turned(unsigned long long bits, int by) {
  return bits << by | bits >> (64 - by);
}

int rand_below(unsigned n) {
  unsigned long long *s = chance, scaled;
  do {
    scaled = (turned(s[0] + s[3], 23) + s[0]) >> 32;
    scaled *= n;
    unsigned long long shifted = s[1] << 17;
    s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3];
    s[2] ^= shifted, s[3] = turned(s[3], 45);
  } while ((unsigned)scaled < -n % n);
  return scaled >> 32;
}
