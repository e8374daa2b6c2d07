// «Paste your program here,|把你的程序粘贴到这里，»
// «or drop its files. Then Run.|或把文件拖进来，再点“运行”。»
#include <stdio.h>

int main(void) {
    int rows = 0;
    printf("«How many rows? |要打印几行？»");
    scanf("%d", &rows);
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= row; col++) {
            printf("* ");
        }
        printf("\n");
    }
    return 0;
}
