"""Set bounds on input, far above real use. docs/reference/source-format.md lists them."""

CARDS = 20_000
SOURCE_BYTES = 20_000_000
UNPACKED_BYTES = 200_000_000
NESTING = 32
VALUES = 1_000_000
TEXT_LENGTH = 5_000
IMAGE_BYTES = 50_000_000
IMAGE_PIXELS = 50_000_000
