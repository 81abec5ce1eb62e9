/* mpistep explain: the rule behind a kind of finding, an example and the usual fix. */
#include "ui/cli/commands.h"

#include "sim/check/switches.h"
#include "ui/cli/options.h"
#include "ui/explain/lessons.h"

#include <stdio.h>
#include <string.h>

enum { MARGIN = 80 };

typedef struct {
    bool example, fixed;
} Wishes;

static const Option OPTIONS[] = {
    {"--example", NULL, "print only the example, as a whole program", option_flag, offsetof(Wishes, example)},
    {"--fixed", NULL, "print only that program with its fix", option_flag, offsetof(Wishes, fixed)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "explain",
    .usage = "[options] [KIND]",
    .summary = "Gives the rule behind a kind of finding, an example and the usual fix. Without KIND, lists "
               "the kinds.",
    .options = OPTIONS,
    .examples = "  mpistep explain request-leak\n"
                "  mpistep explain --example deadlock >example.c",
};

static void list_kinds(void)
{
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        printf("%-21s%s\n", FINDING_KIND_NAMES[kind], lesson_of(kind)->summary);
}

static void print_paragraph(const char *title, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    size_t column = MARGIN;
    printf("\n%s", title);
    for (char **word = words; *word; word++) {
        if (column + 1 + strlen(*word) > MARGIN) {
            fputs("\n ", stdout);
            column = 1;
        }
        column += (size_t)printf(" %s", *word);
    }
    putchar('\n');
}

static void print_lesson(FindingKind kind)
{
    const Lesson *lesson = lesson_of(kind);
    printf("%s[%s]: %s\n", SEVERITY_NAMES[lesson->severity], FINDING_KIND_NAMES[kind], lesson->summary);
    print_paragraph("Rule", lesson->rule);
    puts("\nExample (- the fault, + its fix)");
    g_auto(GStrv) lines = g_strsplit(lesson->example, "\n", -1);
    for (char **line = lines; **line; line++)
        printf("  %c %s\n", **line, *line + 1);
    print_paragraph("Usual fix", lesson->fix);
    g_autofree char *command = lesson_command(lesson);
    printf("\nTry it\n  mpistep explain --example %s >example.c\n  %s\n", FINDING_KIND_NAMES[kind], command);
}

/* It may have been copied from a report, as "error[deadlock]:". */
static bool parse_kind(const char *word, FindingKind *kind, GError **error)
{
    const char *start = strchr(word, '[') ? strchr(word, '[') + 1 : word;
    g_autofree char *name = g_strndup(start, strcspn(start, "]"));
    return kind_parse(name, kind, error);
}

static bool explain(char **words, GError **error)
{
    Wishes wishes = {0};
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, &wishes, error);
    if (!operands)
        return false;
    const bool wants_program = wishes.example || wishes.fixed;
    if (!*operands && !wants_program) {
        list_kinds();
        return true;
    }
    if (g_strv_length(operands) != 1)
        return fail(error, STATUS_BAD_INPUT, "name one kind of finding; `mpistep explain` lists them");
    FindingKind kind;
    if (!parse_kind(*operands, &kind, error))
        return false;
    if (wants_program) {
        g_autofree char *program =
            lesson_program(lesson_of(kind), wishes.fixed ? VERSION_MENDED : VERSION_FAULTY);
        fputs(program, stdout);
    } else {
        print_lesson(kind);
    }
    return true;
}

Status command_explain(char **words, GError **error)
{
    return explain(words, error) ? STATUS_CLEAN : STATUS_BAD_INPUT;
}
