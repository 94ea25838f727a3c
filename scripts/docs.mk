# The parts of the docs that the program writes, and checks on what else it generates.

.PHONY: docs check-docs check-generated gallery

$(BUILD)/options.md: $(PROGRAM)
	$(PROGRAM) manual --format markdown >$@

docs: $(BUILD)/options.md
	cp $< docs/options.md

check-docs: $(BUILD)/options.md
	@diff -u docs/options.md $< || { echo 'docs/options.md is stale: run `make docs`' >&2; exit 1; }

check-generated: $(PROGRAM)
	scripts/check-schema $(PROGRAM)
	scripts/check-shells $(PROGRAM)

gallery: $(PROGRAM)
	scripts/gallery $(PROGRAM)
