#include "ui/tui/terminal.h"

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS
#include <curses.h>

#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* Milliseconds. */
enum { BUSY_PAUSE = 50, IDLE_PAUSE = 500, ESCAPE_PAUSE = 25 };

static const int ENDINGS[] = {SIGTERM, SIGHUP, SIGQUIT};
static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};

static volatile sig_atomic_t ending_signal, is_interrupted;
static int keyboard;

/* All that a signal handler needs to put the terminal back. */
static struct termios shell_modes;
static char farewell[256];

/* ---- Styles ---- */

/* With 256 colours, middle tones that read on white and on black. With 8, neither yellow nor blue. */
static const struct {
    short of_256, of_8;
    attr_t attributes, without_colour;
} LOOKS[STYLES] = {
    [STYLE_PLAIN] = {-1, -1, A_NORMAL, A_NORMAL},
    [STYLE_FAINT] = {244, -1, A_NORMAL, A_DIM},
    [STYLE_STRONG] = {-1, -1, A_BOLD, A_BOLD},
    [STYLE_HEADING] = {32, COLOR_CYAN, A_BOLD, A_BOLD},
    [STYLE_KEY] = {32, COLOR_CYAN, A_BOLD, A_BOLD},
    [STYLE_PLACE] = {30, COLOR_CYAN, A_NORMAL, A_NORMAL},
    [STYLE_ERROR] = {196, COLOR_RED, A_BOLD, A_BOLD},
    [STYLE_WARNING] = {166, COLOR_MAGENTA, A_BOLD, A_BOLD},
    [STYLE_NOTE] = {31, COLOR_CYAN, A_NORMAL, A_NORMAL},
    [STYLE_GOOD] = {28, COLOR_GREEN, A_NORMAL, A_NORMAL},
    [STYLE_EAGER] = {29, COLOR_GREEN, A_NORMAL, A_NORMAL},
    [STYLE_RENDEZVOUS] = {130, COLOR_MAGENTA, A_NORMAL, A_NORMAL},
    [STYLE_COLLECTIVE] = {98, COLOR_CYAN, A_NORMAL, A_NORMAL},
    [STYLE_CHOICE] = {163, COLOR_MAGENTA, A_NORMAL, A_NORMAL},
};

static attr_t attributes_of[STYLES];

static void choose_looks(void)
{
    const char *no_colour = g_getenv("NO_COLOR");
    const bool has_colour =
        !(no_colour && *no_colour) && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (Style style = 0; style < STYLES; style++) {
        const short colour = (short)(COLORS >= 256 ? LOOKS[style].of_256 : LOOKS[style].of_8);
        attributes_of[style] = has_colour && colour >= 0 && init_pair(style, colour, -1) == OK
                                   ? LOOKS[style].attributes | COLOR_PAIR(style)
                                   : LOOKS[style].without_colour;
    }
}

/* A highlighted row is one even bar, in which only errors keep their colour. */
static attr_t attributes_for(const Cell *cell)
{
    const attr_t attributes = attributes_of[cell->style];
    if (!cell->is_highlighted)
        return attributes;
    return A_REVERSE | (cell->style == STYLE_ERROR ? attributes : attributes & A_BOLD);
}

static void paint(const Canvas *canvas)
{
    werase(stdscr);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Cell *cell = &canvas->cells[i];
        const attr_t attributes = attributes_for(cell);
        cchar_t glyph;
        if (cell->character != CELL_TAIL &&
            setcchar(&glyph, (wchar_t[]){cell->character, cell->accent, 0}, attributes & ~A_COLOR,
                     PAIR_NUMBER(attributes), NULL) == OK)
            mvwadd_wch(stdscr, i / canvas->width, i % canvas->width, &glyph);
    }
    wrefresh(stdscr);
}

/* ---- Signals ---- */

static void note_signal(int number)
{
    if (number == SIGINT)
        is_interrupted = true;
    else
        ending_signal = number;
}

static void restore_and_die(int number)
{
    G_GNUC_UNUSED const ssize_t written = write(STDOUT_FILENO, farewell, strlen(farewell));
    tcsetattr(STDOUT_FILENO, TCSANOW, &shell_modes);
    raise(number);
}

static void prepare_farewell(void)
{
    static const char *const CAPABILITIES[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    g_strlcpy(farewell, has_mouse() ? "\033[?1006;1000l" : "", sizeof farewell);
    for (size_t i = 0; i < G_N_ELEMENTS(CAPABILITIES); i++)
        if (tigetstr(CAPABILITIES[i]))
            g_strlcat(farewell, tigetstr(CAPABILITIES[i]), sizeof farewell);
}

/* It only has to end the wait for a key. Curses then leaves this signal alone. */
static void wake_up(G_GNUC_UNUSED int number)
{
}

static void catch_signals(void)
{
    sigaction(SIGWINCH, &(struct sigaction){.sa_handler = wake_up}, NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_signal}, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++)
        sigaction(ENDINGS[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CRASHES); i++)
        sigaction(CRASHES[i], &(struct sigaction){.sa_handler = restore_and_die, .sa_flags = SA_RESETHAND},
                  NULL);
}

/* ---- Keys ---- */

static bool is_key_waiting(void)
{
    return poll(&(struct pollfd){keyboard, POLLIN, 0}, 1, 0) > 0;
}

static bool has_input(void)
{
    const bool was_interrupted = is_interrupted;
    is_interrupted = false; /* it ends the search, and no more */
    return was_interrupted || ending_signal || is_key_waiting();
}

static Press read_mouse(void)
{
    MEVENT event;
    if (getmouse(&event) != OK)
        return (Press){0};
    const int key = event.bstate & BUTTON4_PRESSED   ? PRESS_WHEEL_UP
                    : event.bstate & BUTTON5_PRESSED ? PRESS_WHEEL_DOWN
                    : event.bstate & BUTTON1_PRESSED ? PRESS_CLICK
                                                     : 0;
    return (Press){key, event.x, event.y};
}

/* Its key is 0 if there is none. */
static Press read_press(int milliseconds)
{
    static const int KEYS[][2] = {
        {KEY_UP, PRESS_UP},
        {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT},
        {KEY_PPAGE, PRESS_PAGE_UP},
        {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_HOME, PRESS_HOME},
        {KEY_END, PRESS_END},
        {KEY_ENTER, PRESS_ENTER},
        {KEY_BTAB, PRESS_BACK_TAB},
        {KEY_BACKSPACE, PRESS_BACKSPACE},
        {KEY_F(1), '?'},
    };
    wint_t code = 0;
    wtimeout(stdscr, milliseconds);
    const int kind = wget_wch(stdscr, &code);
    if (kind == OK)
        return (Press){.key = code == '\b' ? PRESS_BACKSPACE : (int)code};
    if (kind == KEY_CODE_YES && code == KEY_MOUSE)
        return read_mouse();
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS) && kind == KEY_CODE_YES; i++)
        if (KEYS[i][0] == (int)code)
            return (Press){.key = KEYS[i][1]};
    if (!is_interrupted)
        return (Press){0};
    is_interrupted = false;
    return (Press){.key = CONTROL('c')};
}

/* ---- The session ---- */

static void suspend(void)
{
    endwin();
}

static void resume(void)
{
    is_interrupted = false; /* that was for gdb */
    wrefresh(stdscr);
}

bool terminal_is_ascii(void)
{
    setlocale(LC_CTYPE, "");
    return strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
}

/* Standard input may be the program's. */
static FILE *open_keyboard(void)
{
    const int descriptor = isatty(STDIN_FILENO) ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                                : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    return descriptor < 0 ? NULL : fdopen(descriptor, "r");
}

bool terminal_check(GError **error)
{
    FILE *input = isatty(STDOUT_FILENO) ? open_keyboard() : NULL;
    if (input)
        fclose(input);
    return input || fail(error, STATUS_BAD_INPUT,
                         "debug needs a terminal; `mpistep show TRACE` prints a trace, and --dump a screen");
}

/* Curses would let an exported COLUMNS hide every change of size, so the terminal itself is asked. */
static void follow_size(Debugger *debugger, bool is_ascii)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col &&
        is_term_resized(size.ws_row, size.ws_col))
        resizeterm(size.ws_row, size.ws_col);
    const int width = getmaxx(stdscr), height = getmaxy(stdscr);
    if (!debugger->canvas || debugger->canvas->width != width || debugger->canvas->height != height) {
        debugger_resize(debugger, width, height, is_ascii);
        debugger_draw(debugger);
        clearok(stdscr, TRUE);
    }
}

static void answer(Debugger *debugger, Press press)
{
    if (press.key == CONTROL('l'))
        clearok(stdscr, TRUE);
    else
        debugger_press(debugger, press);
    debugger_draw(debugger);
    paint(debugger->canvas);
}

/* To take in a run's new events can be slow, so it waits until every key has been answered. */
static void interact(Debugger *debugger, const GArray *presses, bool is_ascii)
{
    for (unsigned played = 0; !debugger->has_quit && !ending_signal && isatty(keyboard);) {
        follow_size(debugger, is_ascii);
        paint(debugger->canvas);
        const bool is_busy = debugger_is_busy(debugger);
        const Press press = played < presses->len && !is_busy ? g_array_index(presses, Press, played++)
                                                              : read_press(is_busy ? BUSY_PAUSE : IDLE_PAUSE);
        if (press.key)
            answer(debugger, press);
        if (!debugger->has_quit && !is_key_waiting() && debugger_poll(debugger))
            debugger_draw(debugger);
    }
}

int terminal_run(Debugger *debugger, const GArray *presses, GError **error)
{
    const bool is_ascii = terminal_is_ascii();
    FILE *input = open_keyboard();
    tcgetattr(STDOUT_FILENO, &shell_modes);
    catch_signals();
    SCREEN *screen = input ? newterm(NULL, stdout, input) : NULL;
    if (screen && tigetstr("cup")) {
        keyboard = fileno(input);
        cbreak();
        noecho();
        curs_set(0);
        keypad(stdscr, TRUE);
        set_escdelay(ESCAPE_PAUSE);
        mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
        mouseinterval(0);
        choose_looks();
        prepare_farewell();
        debugger->console = (Console){has_input, suspend, resume};
        interact(debugger, presses, is_ascii);
    } else {
        fail(error, STATUS_BAD_INPUT,
             "cannot draw on a terminal of type '%s' (TERM); `mpistep show TRACE` prints a trace",
             g_getenv("TERM") ? g_getenv("TERM") : "");
    }
    if (screen) {
        endwin();
        delscreen(screen);
    }
    if (input)
        fclose(input);
    return ending_signal;
}
