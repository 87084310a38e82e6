/* A micro:bit with far more RAM than a real one, so that a wasteful game runs and can be measured. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
