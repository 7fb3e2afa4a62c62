# Each target installs what it needs first, and says so.
BUILD ?= build
JOBS ?= $(shell nproc)
SOURCES = $(shell find src tests bench examples -name '*.cpp' -o -name '*.[ch]')

# $(call configure,FOLDER,OPTIONS)
configure = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(2) $(CMAKE_FLAGS)

.PHONY: all run test test-sanitized lint format bench clean
.NOTPARALLEL:

all:
	@scripts/install-packages build
	@test -f $(BUILD)/build.ninja || $(call configure,$(BUILD))
	@cmake --build $(BUILD) -j $(JOBS) --target snakepit

run: all
	$(BUILD)/snakepit match examples/forager.c=2019101404 examples/demo.c=2019101405 \
	  examples/rand.c=2019101406 @cautious @greedy @hunter --out $(BUILD)/first.pit
	@echo; echo "Watch it with: $(BUILD)/snakepit replay $(BUILD)/first.pit"

test:
	@scripts/install-packages build test
	@$(call configure,$(BUILD),-DSNAKEPIT_TESTS=ON)
	@cmake --build $(BUILD) -j $(JOBS) --target snakepit snakepit_tests
	@ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --no-tests=error

test-sanitized:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)-sanitized \
	  CMAKE_FLAGS="-DSNAKEPIT_SANITIZE=ON $(CMAKE_FLAGS)"

lint:
	@scripts/install-packages build test bench lint
	@$(call configure,$(BUILD)-lint,-DSNAKEPIT_TESTS=ON -DSNAKEPIT_BENCH=ON \
	  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON)
	@clang-format --dry-run --Werror $(SOURCES)
	@printf '%s\n' $(filter %.cpp,$(SOURCES)) | xargs -n 1 -P $(JOBS) clang-tidy --quiet \
	  -p $(BUILD)-lint --extra-arg=-Wno-sign-conversion --extra-arg=-fno-caret-diagnostics

format:
	@scripts/install-packages lint
	@clang-format -i $(SOURCES)

# `make bench ONLY="moves rules"` runs some of them.
bench:
	@scripts/install-packages build bench
	@$(call configure,$(BUILD),-DSNAKEPIT_BENCH=ON)
	@cmake --build $(BUILD) -j $(JOBS) --target snakepit snakepit_bench
	@$(BUILD)/snakepit_bench $(ONLY)

clean:
	rm -rf $(BUILD) $(BUILD)-sanitized $(BUILD)-lint
