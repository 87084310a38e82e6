/* The budget, for both chips: 40 KiB of flash and the first 6 KiB of RAM.
 * A program that outgrows either does not link.
 *
 * The stack is at the bottom of RAM and grows down, away from the boards.
 * Nothing is mapped below it, so an overflow faults at its first write.
 */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 40K
  STACK : ORIGIN = 0x20000000, LENGTH = 2K
  RAM   : ORIGIN = 0x20000800, LENGTH = 4K
}

_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
