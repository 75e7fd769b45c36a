# Needs Python 3.11 or later. To pick one: make test PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint site serve bench weights clean

# The log with a renege must exit with 1, and name the renege.
demo: .venv/has-review
	$(BIN)/euchre-logs validate samples/friday-league.euchre
	@echo
	$(BIN)/euchre-logs validate samples/renege.euchre; test $$? -eq 1
	@echo
	$(BIN)/euchre-logs annotate samples/renege.euchre -o .venv/demo.euchre
	@cat .venv/demo.euchre
	@grep -q 'error\[renege\]' .venv/demo.euchre
	@echo
	$(BIN)/euchre-logs convert samples/friday-league.euchre --to csv -o .venv/demo.csv
	@head -n 5 .venv/demo.csv
	@echo
	$(BIN)/euchre-logs stats samples/friday-league.euchre

test: .venv/has-review .venv/has-test .venv/has-train
	$(BIN)/python -m pytest -q -rs

lint: .venv/has-review .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Only these two need Node.
site: web/.cache/has-packed
	cd web && npm run --silent build

serve: site
	cd web && npm run --silent serve

# Every module of benchmarks/ that has a main(). One that fails does not stop the others.
bench: .venv/has-review .venv/has-test .venv/has-bench
	@status=0; for file in $$(grep -l '^def main' benchmarks/*.py); do \
		name=$$(basename $$file .py); echo "== $$name"; \
		$(BIN)/python -m benchmarks.$$name || status=1; echo; \
	done; exit $$status

# The prose reader's weights, from the labelled texts.
weights: .venv/has-train
	OMP_NUM_THREADS=1 $(BIN)/python -m training.prose

clean:
	rm -rf .venv .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache
	rm -rf site web/.cache web/node_modules

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "euchre-logs needs Python 3.11 or later; set PYTHON=")'
	$(PYTHON) -m venv .venv

# One stamp for each extra of pyproject.toml.
.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@$(BIN)/python -m compileall -q euchre_logs
	@touch $@

web/node_modules/.installed: web/package-lock.json
	@command -v npm >/dev/null || { echo 'The site needs Node 20.19 or later, with npm.' >&2; exit 1; }
	cd web && npm ci --no-audit --no-fund
	@touch $@

# MarkupSafe and RapidFuzz have no wheel for the browser, but one for Linux holds their pure Python too.
web/.cache/has-libraries: web/requirements.txt | $(BIN)/pip
	rm -rf web/.cache/libraries
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --no-compile \
		--only-binary :all: --python-version 3.14 --platform pyemscripten_2026_0_wasm32 \
		--platform manylinux_2_28_x86_64 --target web/.cache/libraries --requirement $<
	@touch $@

# Folders count too, since removing a file changes only its folder.
PACKED := $(shell find euchre_logs grammar web/python web/build -name __pycache__ -prune -o -print)
web/.cache/has-packed: web/node_modules/.installed web/.cache/has-libraries $(PACKED)
	node web/build/pack.js
	@touch $@
