/* The few SVG elements that a picture is made of, written by libxml2. Text must be printable. */
#pragma once

#include <libxml/xmlwriter.h>
#include <stdio.h>

typedef xmlTextWriter Sheet;

typedef struct {
    double x, y;
} Point;

/* Errors stay in the stream. */
Sheet *sheet_begin(FILE *stream, Point size, const char *title);
void sheet_end(Sheet *sheet);

/* `style` is a list of the classes in sheet.c. A hint, which may be NULL, shows under the pointer. */
void sheet_rectangle(Sheet *sheet, const char *style, Point corner, Point size, const char *hint);
void sheet_line(Sheet *sheet, const char *style, Point from, Point to, const char *hint);
void sheet_dot(Sheet *sheet, const char *style, Point centre, double radius, const char *hint);

/* Text is cut short, with an ellipsis, to this many letters. */
void sheet_text(Sheet *sheet, const char *style, Point start, const char *text, long letters);
