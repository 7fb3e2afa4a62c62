/* Based on demo.c. BFS with a linked list queue (chapter 9). */
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026130412" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

/* I try up and down first because the snakes start sideways. */
const int order[4] = {1, 3, 0, 2};

typedef struct Node {
  int row;
  int column;
  int move;
  struct Node* from;
  struct Node* next;
} Node;

/* '.' empty, '#' snake or visited, 'o' small food, '$' good food */
char picture[ROWS][COLUMNS];

Node* new_node(int row, int column, int move, Node* from) {
  Node* node = (Node*)malloc(sizeof(Node));
  node->row = row;
  node->column = column;
  node->move = move;
  node->from = from;
  node->next = NULL;
  return node;
}

int first_move(Node* node) {
  if (node->from->from == NULL) return node->move;
  return first_move(node->from);
}

int path_length(Node* node) {
  int length = 0;
  for (; node->from != NULL; node = node->from) length++;
  return length;
}

int main(void) {
  /* snakepit tells each bot its ID. Elsewhere, the one written above is used. */
  const char* id = getenv("SNAKEPIT_ID");
  if (id == NULL) id = MY_ID;
  int my_head = (id[3] - '0') * 1000 + atoi(id + 7);

  int head_row = 0, head_column = 0, heading = 0;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int cell;
      scanf("%d", &cell);
      if (cell < -100 && cell != -10000) cell = -cell / 10; /* A shielded head: drop the shield. */
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
      }
      if (cell > 0) picture[row][column] = '#';
      else if (cell == 0) picture[row][column] = '.';
      else if (cell <= -3 && cell != -100) picture[row][column] = '$';
      else picture[row][column] = 'o';
    }
  }

  Node* start = new_node(head_row, head_column, heading, NULL);
  Node* tail = start;
  Node* small = NULL;
  Node* good = NULL;
  for (Node* now = start; now != NULL && good == NULL; now = now->next) {
    for (int i = 0; i < 4; i++) {
      int move = order[i];
      int row = now->row + row_step[move];
      int column = now->column + column_step[move];
      int turns_back = move == (now->move + 2) % 4;
      if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
        char what = picture[row][column];
        if (what == '#') continue;
        tail->next = new_node(row, column, move, now);
        tail = tail->next;
        picture[row][column] = '#';
        if (what == 'o' && small == NULL) small = tail;
        if (what == '$' && good == NULL) good = tail;
      }
    }
  }

  /* Good food is worth up to 4 more steps. */
  Node* goal = good;
  if (small != NULL && (good == NULL || path_length(good) > path_length(small) + 4)) goal = small;
  if (goal == NULL && tail != start) goal = tail; /* no food: go far away */

  if (goal == NULL) {
    printf("4\n");
  } else {
    printf("%d\n", first_move(goal));
  }
  return 0;
}
