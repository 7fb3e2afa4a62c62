#include <stdio.h>
#include <stdlib.h>

// Only chase beans that we reach before everyone else.

int Tiles[1200];
int Reach[1200];   // how soon some opponent can be on each tile
int Self, Facing;

int Span(int From, int To)
{
   div_t A = div(From, 40), B = div(To, 40);
   return abs(A.quot - B.quot) + abs(A.rem - B.rem);
}

void NoteOpponent(int Where)
{
   for (int T = 0; T < 1200; T++)
      if (Span(T, Where) < Reach[T])
         Reach[T] = Span(T, Where);
}

int PickGoal(void)
{
   int Goal = 14 * 40 + 19, Rank = 1 << 30;
   for (int T = 0; T < 1200; T++)
   {
      int IsBean = -100 < Tiles[T] && Tiles[T] < 0;
      int Mine = Span(Self, T);
      if (IsBean && Mine < Reach[T] && Mine * 100 + Tiles[T] < Rank)
      {
         Rank = Mine * 100 + Tiles[T];
         Goal = T;
      }
   }
   return Goal;
}

int Badness(int Way, int Goal)
{
   int X = Self % 40 + (Way == 2) - (Way == 0);
   int Y = Self / 40 + (Way == 3) - (Way == 1);
   int T = Y * 40 + X;
   int Risk = X < 0 || Y < 0 || X > 39 || Y > 29    ? 3000
            : Tiles[T] >= 1 && Tiles[T] != 2610116  ? 1000
            : Reach[T] == 1                         ? 200
            : 0;
   return Risk + abs(Goal % 40 - X) + abs(Goal / 40 - Y);
}

int main()
{
   for (int T = 0; T < 1200; T++)
   {
      scanf("%d", Tiles + T);
      Reach[T] = 100;
   }
   for (int T = 0; T < 1200; T++)
   {
      if (Tiles[T] < -10000)
         Tiles[T] /= -10;
      if (Tiles[T] < 1 || Tiles[T] >= 100000)
         continue;
      if (Tiles[T] / 10 != 6116)
         NoteOpponent(T);
      else
         Self = T, Facing = Tiles[T] - 61160;
   }

   int Goal = PickGoal();
   int Port = (Facing - 1) & 3, Starboard = (Facing + 1) & 3;
   int Turn = Badness(Starboard, Goal) < Badness(Port, Goal) ? Starboard : Port;
   printf("%d\n", Badness(Facing, Goal) <= Badness(Turn, Goal) ? Facing : Turn);
   return 0;
}
