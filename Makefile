# Each target installs what it needs first, and says so.
BUILD ?= build
JOBS ?= $(shell nproc)
SOURCES = $(shell find src tests bench fuzz cmake examples docs \( -path bench/copies -o -path bench/mistakes -o -path tests/data -o -name node_modules \) \
  -prune -o \( -name '*.cpp' -o -name '*.[ch]' \) -print)
LINT = $(BUILD)-lint/UnifiedSource

# $(call configure,FOLDER,OPTIONS)
configure = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(2) $(CMAKE_FLAGS)
# The same with clang, for ASan, UBSan, the fuzzers and the linter. scripts/tidy takes the same release.
with_clang = CXX=$$(command -v clang++-22 || echo clang++) LDFLAGS=-fuse-ld=lld $(configure)

.PHONY: all run cluster match play MySnakeGame programs programs-sanitized programs-threads \
  programs-bench test test-sanitized test-threads fuzz fuzz-short lint format bench package clean
.NOTPARALLEL:

all:
	@scripts/install-packages build npm
	@test -f $(BUILD)/build.ninja || $(call configure,$(BUILD))
	@cmake --build $(BUILD) -j $(JOBS) --target snakepit

# `make run ARGS="--listen :8000"` passes flags on.
run: all
	$(BUILD)/snakepit serve $(ARGS)

# A broker and two workers. `make run ARGS="--queue nats://127.0.0.1:14222"` then uses them.
cluster: all
	@scripts/install-packages cluster
	@scripts/cluster $(BUILD)/snakepit $(PORT)

match: all
	$(BUILD)/snakepit match examples/forager.c=2019101404 examples/demo.c=2019101405 \
	  examples/rand.c=2019101406 @cautious @greedy @hunter --out $(BUILD)/first.pit
	@echo; echo "Watch it with: $(BUILD)/snakepit replay $(BUILD)/first.pit"

play: all
	@$(BUILD)/snakepit play $(ARGS)

MySnakeGame: all
	ln -sf $(BUILD)/snakepit MySnakeGame

programs:
	@scripts/install-packages build test npm-dev browser
	@$(call configure,$(BUILD),-DSNAKEPIT_TESTS=ON)
	@cmake --build $(BUILD) -j $(JOBS) --target snakepit snakepit_tests

test: programs
	@ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --no-tests=error

# The sanitized tests and the short fuzzing share this build.
programs-sanitized:
	@scripts/install-packages build test sanitizers npm-dev
	@$(call with_clang,$(BUILD)-sanitized,-DSNAKEPIT_SANITIZE=ON -DSNAKEPIT_TESTS=ON -DSNAKEPIT_FUZZ=ON)
	@cmake --build $(BUILD)-sanitized -j $(JOBS) --target snakepit snakepit_tests snakepit_fuzz

test-sanitized: programs-sanitized
	@ctest --test-dir $(BUILD)-sanitized -j $(JOBS) --output-on-failure --no-tests=error

# By GCC. With clang's ThreadSanitizer the server can hang as it starts a bot on its own memory.
programs-threads:
	@scripts/install-packages build test npm-dev
	@$(call configure,$(BUILD)-threads,-DSNAKEPIT_THREADS=ON -DSNAKEPIT_TESTS=ON)
	@cmake --build $(BUILD)-threads -j $(JOBS) --target snakepit

# The server, its queues and its workers. An older ThreadSanitizer needs addresses that are not random.
test-threads: programs-threads
	@TSAN_OPTIONS=halt_on_error=1 setarch -R ctest --test-dir $(BUILD)-threads -j $(JOBS) \
	  --output-on-failure --no-tests=error -R '^web\.(histories|matches|cluster)$$'

# `make fuzz ONLY="map rules" FUZZ_SECONDS=60` runs some of them, for less long.
FUZZ_SECONDS ?= 600
fuzz:
	@scripts/install-packages build sanitizers
	@$(call with_clang,$(BUILD)-fuzz,-DSNAKEPIT_SANITIZE=ON -DSNAKEPIT_FUZZ=ON -DCMAKE_BUILD_TYPE=Release)
	@cmake --build $(BUILD)-fuzz -j $(JOBS) --target snakepit_fuzz
	@scripts/fuzz $(BUILD)-fuzz $(FUZZ_SECONDS) $(ONLY)

fuzz-short: programs-sanitized
	@scripts/fuzz $(BUILD)-sanitized short $(ONLY)

lint:
	@scripts/install-packages build test bench sanitizers lint npm-dev
	@clang-format --dry-run --Werror $(SOURCES)
	@cd web && npx prettier --log-level warn --check . && npx tsc && npx eslint --max-warnings 0 .
	@$(call with_clang,$(LINT),-DSNAKEPIT_TESTS=ON -DSNAKEPIT_BENCH=ON -DSNAKEPIT_FUZZ=ON \
	  -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-DNDEBUG)
	@cmake --build $(LINT) --target precompiled pages
	@scripts/tidy $(LINT) $(JOBS)

format:
	@scripts/install-packages build lint npm-dev
	@clang-format -i $(SOURCES)
	@cd web && npx prettier --log-level warn --write .

programs-bench:
	@scripts/install-packages build bench npm-dev browser
	@$(call configure,$(BUILD),-DSNAKEPIT_BENCH=ON)
	@cmake --build $(BUILD) -j $(JOBS) --target snakepit snakepit_bench snakepit_tune snakepit_train

# `make bench ONLY="moves web"` runs some of them.
bench: programs-bench
	@$(BUILD)/snakepit_bench $(ONLY)

package: all
	@scripts/install-packages package
	@rm -f $(BUILD)/snakepit_*.deb
	@cd $(BUILD) && umask 022 && cpack
	@echo; echo "Install it with: sudo apt install $$(realpath $(BUILD)/snakepit_*.deb)"

clean:
	rm -rf $(BUILD) $(BUILD)-sanitized $(BUILD)-threads $(BUILD)-fuzz $(BUILD)-lint \
	  web/node_modules MySnakeGame
