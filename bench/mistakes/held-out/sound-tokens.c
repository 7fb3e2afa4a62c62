#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char line[20000];
char kind[30][41];      /* ' ' empty, 'o' food, 'X' snake */

int main(void)
{
  const char *id = getenv("SNAKEPIT_ID");
  char mine[8];
  char *word;
  int n = 0, hr = 0, hc = 0, hd = 0;
  int d, tries;

  if (id == NULL || strlen(id) != 10)
    id = "2019101404";
  mine[0] = id[3];
  strcpy(mine + 1, id + 7);

  fgets(line, sizeof line, stdin);
  for (word = strtok(line, " \n"); word != NULL && n < 1200; word = strtok(NULL, " \n"))
    {
      int len = strlen(word);
      int minus = word[0] == '-';
      char k = 'X';
      if (word[0] == '0')
        k = ' ';
      else if (minus && len < 7)
        k = 'o';
      else if (len == 5 + 2 * minus && strncmp(word + minus, mine, 4) == 0)
        {
          hr = n / 40;
          hc = n % 40;
          hd = word[4 + minus] & 3;
        }
      kind[n / 40][n % 40] = k;
      n++;
    }

  /* first look for food, then for room, then take anything */
  for (tries = 0; tries < 12; tries++)
    {
      int r = hr, c = hc;
      d = (hd + tries) % 4;
      if (tries % 4 == 2)
        continue;
      if (d & 1)
        r += d - 2;
      else
        c += d - 1;
      if (r < 0 || r >= 30 || c < 0 || c >= 40)
        continue;
      if (kind[r][c] == "o X"[tries / 4])
        break;
    }
  printf("%d\n", d);
  return 0;
}
