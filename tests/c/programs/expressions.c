#include <limits.h>
#include <stdio.h>
#define SHOW(value) printf("%s = %lld\n", #value, (long long)(value))
#define REAL(value) printf("%s = %.17g\n", #value, (double)(value))

static int calls;
static int count(int value) { return calls++, value; }

int main(void) {
  int a = -7, b = 2;
  unsigned u = 7;
  unsigned char byte = 250;
  short half = -3;
  long long big = 1LL << 40;
  unsigned long long huge = ULLONG_MAX;
  float third = 1.0f / 3;
  _Bool flag = 0.5;
  SHOW(a / b); SHOW(a % b); SHOW(a >> 1); SHOW(a < u); SHOW(a / u); SHOW(-u); SHOW(~byte);
  SHOW(byte += 10); SHOW(byte--); SHOW(half * half); SHOW(half >>= 1); SHOW((char)200);
  SHOW(big * a); SHOW(huge / 3); SHOW(huge > big); SHOW(huge >> 60); SHOW((int)big);
  SHOW(flag); SHOW(flag++); SHOW(flag); SHOW(a ? u : a); SHOW(!a + !!b); SHOW(a += 1.9);
  SHOW(count(0) && count(1)); SHOW(count(2) || count(3)); SHOW(calls); SHOW((a = 0, b) ? 1 : 2);
  SHOW('\377'); SHOW('\x41' + '\101'); SHOW(010 + 0x10); SHOW(sizeof 'a'); SHOW(sizeof "a" "bc");
  SHOW(sizeof(1 + 1LL)); SHOW(-2147483648 < 0); SHOW(0x80000000 > 0); SHOW((int)-2.9);
  SHOW(b = (a && b)); SHOW(a = a ? 5 : a + 3);
  extern short nowhere[5];
  int digraph<:2:> = <%1, 2%>;
  SHOW(sizeof nowhere); SHOW(digraph[1]);
  REAL(third); REAL(third * 3); REAL(third + 1.0); REAL(huge); REAL((float)16777217); REAL(-0.0);
  REAL(7 / 2 * 1.0); REAL(0x1.8p1); REAL(1e-320); REAL(third *= 2);
  return 0;
}
