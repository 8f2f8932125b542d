PYTHON ?= python3
BIN := .venv/bin
TOOLS := .venv/installed

.PHONY: play site test lint format

play: site
	$(PYTHON) -m hearts serve

site:
	$(PYTHON) -m tools.site

test: lint site
	$(BIN)/python -m tools.chromium
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: $(TOOLS)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

$(TOOLS): requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -r requirements-dev.txt
	touch $@
