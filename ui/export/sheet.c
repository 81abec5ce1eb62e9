#include "ui/export/sheet.h"

#include <glib.h>

static const char STYLES[] =
    "text{font:10px 'DejaVu Sans Mono',Menlo,Consolas,monospace;fill:#1f2328;white-space:pre}"
    ".report{font-size:12px}.bold{font-weight:bold}.dim{fill:#59636e}.right{text-anchor:end}.alarm{fill:#"
    "c4161c}"
    ".paper{fill:#fff}.stripe{fill:#f4f5f7}"
    ".local{fill:#e4e6ea}.messages{fill:#c6defa}.collective{fill:#cbebc9}.open{fill:#fde3a7}"
    ".edged{stroke:#8c959f;stroke-width:.6}.site{fill:#ffd3d0}.site.edged{stroke:#c4161c;stroke-width:1.8}"
    ".site.thin{fill:#f59b94}"
    "line{stroke:#1a55a3;marker-end:url(#plain)}line.inner{stroke:#3d8b4a;marker-end:url(#inner)}"
    "line.named{stroke:#c4161c;stroke-width:1.8;marker-end:url(#named)}line.loose{stroke-dasharray:4 3}"
    "line.faint{stroke-width:.5;stroke-opacity:.35;marker-end:none}line.crowded{stroke-opacity:.07}"
    "#plain{fill:#1a55a3}#inner{fill:#3d8b4a}#named{fill:#c4161c}circle{stroke:#fff}";

static void open_element(Sheet *sheet, const char *name, const char *const *attributes)
{
    xmlTextWriterStartElement(sheet, BAD_CAST name);
    for (; *attributes; attributes += 2)
        xmlTextWriterWriteAttribute(sheet, BAD_CAST attributes[0], BAD_CAST attributes[1]);
}

#define OPEN(sheet, name, ...) open_element(sheet, name, (const char *const[]){__VA_ARGS__, NULL})

static void add_number(Sheet *sheet, const char *name, double number)
{
    xmlTextWriterWriteFormatAttribute(sheet, BAD_CAST name, "%.2f", number);
}

static void add_point(Sheet *sheet, const char *x, const char *y, Point point)
{
    add_number(sheet, x, point.x);
    add_number(sheet, y, point.y);
}

static void close_element(Sheet *sheet, const char *hint)
{
    if (hint)
        xmlTextWriterWriteElement(sheet, BAD_CAST "title", BAD_CAST hint);
    xmlTextWriterEndElement(sheet);
}

/* It claims success, or libxml2 would print a complaint of its own. */
static int write_bytes(void *stream, const char *bytes, int count)
{
    fwrite(bytes, 1, count, stream);
    return count;
}

static void define_arrowhead(Sheet *sheet, const char *name)
{
    OPEN(sheet, "marker", "id", name, "markerUnits", "userSpaceOnUse", "markerWidth", "8", "markerHeight",
         "6", "refX", "7", "refY", "3", "orient", "auto");
    OPEN(sheet, "path", "d", "M0 0L8 3L0 6z");
    close_element(sheet, NULL);
    close_element(sheet, NULL);
}

Sheet *sheet_begin(FILE *stream, Point size, const char *title)
{
    Sheet *sheet = xmlNewTextWriter(xmlOutputBufferCreateIO(write_bytes, NULL, stream, NULL));
    xmlTextWriterSetIndent(sheet, 1);
    xmlTextWriterStartDocument(sheet, NULL, "UTF-8", NULL);
    OPEN(sheet, "svg", "xmlns", "http://www.w3.org/2000/svg", "xml:space", "preserve");
    xmlTextWriterWriteFormatAttribute(sheet, BAD_CAST "viewBox", "0 0 %.2f %.2f", size.x, size.y);
    add_point(sheet, "width", "height", size);
    xmlTextWriterWriteElement(sheet, BAD_CAST "title", BAD_CAST title);
    xmlTextWriterWriteElement(sheet, BAD_CAST "style", BAD_CAST STYLES);
    define_arrowhead(sheet, "plain");
    define_arrowhead(sheet, "inner");
    define_arrowhead(sheet, "named");
    sheet_rectangle(sheet, "paper", (Point){0}, size, NULL);
    return sheet;
}

void sheet_end(Sheet *sheet)
{
    xmlTextWriterEndDocument(sheet);
    xmlFreeTextWriter(sheet);
}

void sheet_rectangle(Sheet *sheet, const char *style, Point corner, Point size, const char *hint)
{
    OPEN(sheet, "rect", "class", style);
    add_point(sheet, "x", "y", corner);
    add_point(sheet, "width", "height", size);
    close_element(sheet, hint);
}

void sheet_line(Sheet *sheet, const char *style, Point from, Point to, const char *hint)
{
    OPEN(sheet, "line", "class", style);
    add_point(sheet, "x1", "y1", from);
    add_point(sheet, "x2", "y2", to);
    close_element(sheet, hint);
}

void sheet_dot(Sheet *sheet, const char *style, Point centre, double radius, const char *hint)
{
    OPEN(sheet, "circle", "class", style);
    add_point(sheet, "cx", "cy", centre);
    add_number(sheet, "r", radius);
    close_element(sheet, hint);
}

void sheet_text(Sheet *sheet, const char *style, Point start, const char *text, long letters)
{
    enum { FEWEST_LETTERS = 4 }; /* that still say something when the rest is cut */
    const gboolean is_cut = g_utf8_strlen(text, -1) > letters;
    if (!*text || (is_cut && letters < FEWEST_LETTERS))
        return;
    g_autofree char *part = is_cut ? g_utf8_substring(text, 0, letters - 1) : NULL;
    OPEN(sheet, "text", "class", style);
    add_point(sheet, "x", "y", start);
    xmlTextWriterWriteFormatString(sheet, "%s%s", is_cut ? part : text, is_cut ? "…" : "");
    close_element(sheet, NULL);
}
