// What a contestant's C++ does on Windows, for the tests of `lastleaf stress`. Its first argument
// names its habit. Its streams are in text mode, so each line that it prints ends in CRLF.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cassert>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>

constexpr DWORD FOR_EVER_MS = 120'000;

// Each level takes 64 KiB. With small frames, Wine runs out of stack as it reports the overflow.
int recurse(int levels) {
  volatile char frame[1 << 16];
  frame[0] = 0;
  return levels == 0 ? 0 : recurse(levels - 1) + frame[0];
}

int generate_path(int n) {
  std::cout << n << '\n';
  for (int vertex = 1; vertex < n; vertex++) std::cout << vertex << ' ' << vertex + 1 << '\n';
  return 0;
}

int check(const char* output_file, const char* answer_file) {
  int output = 0, answer = 0;
  std::ifstream(output_file) >> output;
  std::ifstream(answer_file) >> answer;
  if (output == answer) return 0;
  std::cerr << "wrong answer\nexpected " << answer << '\n';
  return 1;
}

// A strict validator that is built for Windows wants CRLF, and says so in testlib's words.
int validate_strictly() {
  _setmode(_fileno(stdin), _O_BINARY);
  std::string line;
  std::getline(std::cin, line);
  if (line.back() == '\r') return 0;
  std::cerr << "FAIL Expected EOLN (stdin, line 1)\n";
  return 3;
}

// It fails from 20 vertices on, and waits once it has done so on fewer than 40.
int wait_while_shrinking(int n) {
  if (std::ifstream("shrunk")) {
    std::ofstream(std::to_string(GetCurrentProcessId()) + ".pid");
    std::ofstream("waiting") << n;
    Sleep(FOR_EVER_MS);
  }
  if (n < 20) return 0;
  if (n < 40) std::ofstream("shrunk") << n;
  return 1;
}

// Acts as a shell whose user presses the keys once a program waits, and gives the command's status.
int run_until_ctrl_c(char* command_line) {
  STARTUPINFOA start = {};
  start.cb = sizeof start;
  PROCESS_INFORMATION child = {};
  SetConsoleCtrlHandler(nullptr, FALSE);
  CreateProcessA(nullptr, command_line, nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &child);
  SetConsoleCtrlHandler(nullptr, TRUE);
  while (!std::ifstream("waiting") && WaitForSingleObject(child.hProcess, 10) == WAIT_TIMEOUT) {
  }
  GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
  if (WaitForSingleObject(child.hProcess, FOR_EVER_MS) == WAIT_TIMEOUT) TerminateProcess(child.hProcess, 1);
  DWORD status = 0;
  GetExitCodeProcess(child.hProcess, &status);
  return static_cast<int>(status);
}

int main(int argc, char** argv) {
  const std::string habit = argc > 1 ? argv[1] : "";
  if (habit == "generates") return generate_path(std::stoi(argv[2]) + 3);
  if (habit == "checks") return check(argv[3], argv[4]);
  if (habit == "wants-crlf") return validate_strictly();
  if (habit == "presses-ctrl-c") return run_until_ctrl_c(argv[2]);

  int n = 0;
  std::cin >> n;
  volatile int zero = 0;
  int* volatile nowhere = nullptr;
  if (habit == "wants-even") return n % 2;
  if (habit == "waits-while-shrinking") return wait_while_shrinking(n);
  if (habit == "returns-minus-one") return -1;
  if (habit == "recurses") recurse(1600);
  if (habit == "recurses-by-size") recurse(n / 4);
  if (habit == "follows-null") *nowhere = n;
  if (habit == "divides-by-zero") n /= zero;
  if (habit == "asserts") assert(n == 0);
  if (habit == "throws") throw std::out_of_range("no such vertex");
  if (habit == "errs-from-six" && n >= 6) n = 0;
  std::cout << n << "\nok\n";
}
