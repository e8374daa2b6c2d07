// Cells are numbered in reading order. | 格子逐行编号。
// d from 0 to 3 is up, down, left, right. | d 从 0 到 3 依次是上、下、左、右。
// Past the edge it gives -1. | 出界时返回 -1。
int beside(int cell, int d) {
  int r = cell / cols + (d == 1) - (d == 0);
  int c = cell % cols + (d == 3) - (d == 2);
  return inside(r, c) ? r * cols + c : -1;
}
