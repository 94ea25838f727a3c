# `make fuzz` runs libFuzzer under the sanitizers on each reader, and needs clang. `make -j fuzz` runs them
# side by side, and `make fuzz-csv` just one. Put what it finds in tests/fuzz/corpus/, which `make test` replays.

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ_BUILD := build/fuzz
FUZZ_SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
FUZZ_RUNS := $(addprefix fuzz-,$(notdir $(wildcard tests/fuzz/corpus/*)))

.PHONY: fuzz fuzzer $(FUZZ_RUNS)

fuzz: $(FUZZ_RUNS)

fuzzer:
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC='$(FUZZ_CC)' \
		CFLAGS='-O1 -g $(FUZZ_SANITIZERS) -fsanitize=fuzzer-no-link' $(FUZZ_BUILD)/fuzzer

$(FUZZ_RUNS): fuzz-%: fuzzer
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	FUZZ_TARGET=$* G_SLICE=always-malloc G_DEBUG=fatal-warnings \
	LSAN_OPTIONS=suppressions=$(CURDIR)/tests/support/leaks.supp:print_suppressions=0 \
	$(FUZZ_BUILD)/fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=60 -dict=tests/fuzz/words.dict \
		-len_control=10 -print_final_stats=1 -verbosity=0 -artifact_prefix=$(FUZZ_BUILD)/$*- \
		$(FUZZ_BUILD)/corpus/$* tests/fuzz/corpus/$*

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/fuzzer.o $(BUILD)/tests/fuzz/targets.o $(LIBRARY)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)

$(BUILD)/tests/fuzz/test_corpus: $(BUILD)/tests/fuzz/targets.o
$(BUILD)/tests/fuzz/test_corpus: private TEST_LIBS += $(LIBRARY)
