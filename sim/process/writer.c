/* Tells the private place who writes, since the lines of a file that ranks share are in no order. */
#include "sim/overlay/writer.h"

#include "sim/rank/turns.h"

int overlay_writer(void)
{
    return turn_self();
}
