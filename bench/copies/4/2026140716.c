#include <string.h>
#include <stdlib.h>
#include <stdio.h>

#define STUDENT_ID "2026140716"

int shieldTime, shieldCount, course, headX, headY;
float nextLevel[30][40], level[30][40];
int visits[30][40];
int arena[30][40];

void smooth();
void readArena();
float levelAt(int r, int c);

float highestLevel() {
  float h = 0;
  for (int r = 0; r < 30; r++)
    for (int c = 0; c < 40; c++)
      if (level[r][c] > h) h = level[r][c];
  return h;
}

int main() {
  float down, right, up, left;
  float limit = 0;
  int pass;
  readArena();
  for (pass = 0; pass < 35; pass++)
    smooth();

  // the four neighbours, without going backwards
  up = course == 3 ? -1 : levelAt(headY - 1, headX);
  down = course == 1 ? -1 : levelAt(headY + 1, headX);
  right = course == 0 ? -1 : levelAt(headY, headX + 1);
  left = course == 2 ? -1 : levelAt(headY, headX - 1);
  if (pass < 10) {
    limit = highestLevel();
    visits[headY][headX]++;
  }

  if (left <= 0 && up <= 0 && right <= 0 && down <= 0) {
    if (shieldCount > 0 && shieldTime == 0)
      printf("4");
    else
      printf("%d", course);
  } else if (up >= left && up >= right && up >= down)
    printf("1");
  else if (down >= left && down >= right)
    printf("3");
  else if (left >= right)
    printf("0");
  else
    printf("2");
  return 0;
}

// one round of averaging
void smooth() {
  int c, r;
  for (r = 0; r < 30; r++)
    for (c = 0; c < 40; c++) {
      if (arena[r][c] > 0) {
        nextLevel[r][c] = 0;
        continue;
      }
      if (visits[r][c] > 3) continue;
      nextLevel[r][c] = 0.23f * (levelAt(r - 1, c) + levelAt(r + 1, c) +
                                 levelAt(r, c - 1) + levelAt(r, c + 1)) + 0.001f;
      if (arena[r][c] == -10000)
        nextLevel[r][c] += 4;
      else if (arena[r][c] != -100)
        nextLevel[r][c] -= arena[r][c];
    }
  memcpy(level, nextLevel, sizeof(level));
}

void clearVisits() { memset(visits, 0, sizeof(visits)); }

float levelAt(int r, int c) {
  if (r < 0 || r > 29 || c < 0 || c > 39)
    return 0;
  return level[r][c];
}

void readArena() {
  int r, c, words = 0;
  char neckText[12], headText[8], word[20];
  sprintf(neckText, "%.3s%s", STUDENT_ID + 2, STUDENT_ID + 6);
  sprintf(headText, "%c%s", STUDENT_ID[3], STUDENT_ID + 7);
  for (r = 0; r < 30; r++)
    for (c = 0; c < 40; c++) {
      scanf("%s", word);
      words++;
      arena[r][c] = atoi(word);
      if (strlen(word) == 8 && strncmp(word, neckText, 7) == 0) shieldCount = word[7] - '0';
      if (strlen(word) == 7 && word[0] == '-') {
        if (strncmp(word + 1, headText, 4) == 0) {
          shieldTime = word[6] - '0';
          course = word[5] - '0';
          headX = c;
          headY = r;
        }
        arena[r][c] = 1;
      }
      if (strlen(word) == 5 && strncmp(word, headText, 4) == 0) {
        course = word[4] - '0';
        headX = c;
        headY = r;
      }
    }
}
