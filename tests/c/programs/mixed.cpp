#include <stdio.h>
#include <stdlib.h>

struct Node { int x, y; Node *next; };

int cells[3];
Node *zeroed = new Node();

void exchange(int &a, int &b) { int old = a; a = b; b = old; }
int &cell(int at) { return cells[at]; }
int twice(const int &n) { return 2 * n; }
int sum(const Node &node) { return node.x + node.y; }
int count(int (&row)[3]) { return sizeof row / sizeof row[0] + 3; }
void push(Node *&head, int x) { Node *node = new Node; *node = {x, 0, head}; head = node; }
void show(int colour = 7, double speed = 0.5);
void show(int colour, double speed) { printf("%d %.1f ", colour, speed); }

int main() {
  int a = 1, b = 2, c = 0, &alias = c;
  exchange(a, b);
  alias += 7;
  cell(1) = 9;
  printf("%d %d %d %d %d %d %d\n", a, b, c, cells[1], twice(a + 4), sum({1, 3}), count(cells));

  srand(NULL);
  show(), show(2), show(2, 1);

  Node *head = NULL;
  push(head, 5), push(head, 4);
  int **rows = new int *[a], (*grid)[4] = new int[a][4];
  rows[1] = new int[3]();
  grid[1][3] = 3;
  printf("\n%d %d %d %d ", zeroed->y, head->x, head->next->x, rows[1][2]);
  printf("%d %d\n", grid[1][3], head->next->next == NULL);
  delete head->next, delete head, delete zeroed;
  delete[] rows[1], delete[] rows, delete[] grid;
}
