/* The linker is given only the room that build.rs sets, so a program that
 * outgrows it does not link.
 *
 * The stack is at the bottom of RAM and grows down, away from the boards.
 * Nothing is mapped below it, so an overflow faults at its first write.
 */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = _flash
  STACK : ORIGIN = 0x20000000, LENGTH = _stack
  RAM   : ORIGIN = 0x20000000 + _stack, LENGTH = _ram - _stack
}

_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
