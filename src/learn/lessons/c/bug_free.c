
typedef struct Part {
  int r, c;
  struct Part *next;
} Part;

Part *new_part(int r, int c, Part *next) {
  Part *p = malloc(sizeof(Part));
  *p = (Part){r, c, next};
  return p;
}

// Gives back every part of a snake. | 释放蛇的每一节。
void free_snake(Part *head) {
  Part *p = head;
  //@ say free_begins:
  while (p != NULL) {
  //@ decoy free_decoy:
    free(p);
    //@ say freed:
    //@ blame free_why:
    p = p->next;
    //@ blame free_why:
  }
}
//@ main
//@ symptom free_symptom:
//@ nudge free_nudge:
Part *parts[9];

Part *make_snake(int length) {
  Part *head = NULL;
  while (length-- > 0)
    head = parts[length] = new_part(0, length, head);
  return head;
}

int main(void) {
  Part *snake = make_snake(4);
  //@ say free_start:
  free_snake(snake);
  printf("OK\n");
  //@ say free_end:
  return 0;
}
//@ checks free_check: free_rest:
int is_mended(void) {
  free_snake(make_snake(3 + seed % 6));
  return 1;
}

int is_whole(void) {
  free_snake(make_snake(0));
  free_snake(make_snake(1));
  return 1;
}
