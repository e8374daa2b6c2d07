Cell cell_of(int k) {
  return (Cell){k / cols, k % cols};
}

void print_cell(Cell cell) {
  printf("(%d, %d) ", cell.r, cell.c);
}
