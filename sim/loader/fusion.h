/* fork() and exit() take time for each memory mapping and each changed page, and most of a simulator's belong
 * to libraries that it has to load and that a run hardly touches. Fusing moves those into one file in memory,
 * at the same addresses, so that neighbours become one mapping with no changed page. */
#pragma once

/* Before any rank is loaded: a rank's copy of such a library must keep its constants read-only. */
void fusion_survey(void);

/* It takes as long as about twenty forks. What cannot be fused stays as it is. */
void fusion_carry_out(void);
