// «This crashes. Run it, then step back to see why.|这个程序会崩溃。先运行，再单步后退，找找原因。»
#include <stdio.h>
#include <stdlib.h>

struct node {
    int value;
    struct node *next;
};

struct node *push(struct node *head, int value) {
    struct node *made = malloc(sizeof(struct node));
    made->value = value;
    made->next = head;
    return made;
}

int sum(struct node *list) {
    if (list == NULL) return 0;
    return list->value + sum(list->next);
}

int main(void) {
    struct node *head = NULL;
    for (int value = 1; value <= 4; value++) head = push(head, value);
    printf("%d\n", sum(head));

    free(head->next->next); // «takes out the third node|删除第三个结点»
    printf("%d\n", sum(head));
    return 0;
}
