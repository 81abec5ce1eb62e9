/* Fits a picture on a screen. It keeps the order of all things, and takes from where there are no words
 * first. */
#pragma once

#include "ui/export/picture.h"

void squeeze_picture(Picture *picture);
