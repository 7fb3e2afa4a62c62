// A Battlesnake that circles and thinks of nothing. With SERVER it is a web server on loopback, and
// prints its port.
#define _GNU_SOURCE
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char* answer_to(const char* request) {
  static const char* answers[] = {"{\"move\":\"up\"}", "{\"move\":\"left\"}", "{\"move\":\"down\"}",
                                  "{\"move\":\"right\"}"};
  const char* turn = strstr(request, "\"turn\":");
  return answers[turn ? atoi(turn + 7) % 4 : 0];
}

static char request[1 << 16];

#ifdef SERVER
// Returns whether the connection is still open.
static int serve(int connection) {
  for (long size = 0;;) {
    const long count = read(connection, request + size, sizeof request - 1 - size);
    if (count <= 0) return 0;
    request[size += count] = 0;
    const char* body = strstr(request, "\r\n\r\n");
    const char* length = strstr(request, "Content-Length:");
    if (!body || (length && body + 4 + atoi(length + 15) > request + size)) continue;
    const char* answer = answer_to(body);
    dprintf(connection, "HTTP/1.1 200 OK\r\nContent-Length: %zu\r\n\r\n%s", strlen(answer), answer);
    return 1;
  }
}

int main(void) {
  struct sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  struct pollfd all[1024] = {{socket(AF_INET, SOCK_STREAM, 0), POLLIN}};
  if (bind(all[0].fd, &address, size) || listen(all[0].fd, 128)) return 1;
  getsockname(all[0].fd, &address, &size);
  dprintf(1, "%d", ntohs(address.sin_port));
  for (int count = 1; poll(all, count, -1) > 0;) {
    for (int each = count - 1; each > 0; each--) {
      if (all[each].revents && !serve(all[each].fd)) close(all[each].fd), all[each] = all[--count];
    }
    if (all[0].revents) all[count++] = (struct pollfd){accept(all[0].fd, 0, 0), POLLIN};
  }
}
#else
int main(void) {
  while (fgets(request, sizeof request, stdin)) puts(answer_to(request));
}
#endif
