#include "ui/tui/branches.h"

#include "sim/base/text.h"
#include "ui/tui/pairing.h"

/* ---- What if ---- */

/* A user sees a message as one thing, so what its own events offer will do where the cursor's offers nothing.
 */
static GPtrArray *find_alternatives(const Focus *focus)
{
    const int64_t end = focus->message.match ? focus->message.match : focus->message.send;
    g_autoptr(GPtrArray) own = branch_alternatives(focus->trace, focus->event);
    return own->len || !end ? g_steal_pointer(&own) : branch_alternatives(focus->trace, end);
}

static void take_alternative(Debugger *debugger, int index)
{
    Tab *tab = debugger->tab;
    GError *error = NULL;
    if (!debugger_open(debugger, branch_take(tab->branch, debugger->alternatives->pdata[index], &error), tab,
                       &error))
        debugger_complain(debugger, error);
}

/* The prompt starts with the present order, to be edited. */
static void ask_for_hosts(Debugger *debugger, G_GNUC_UNUSED int index)
{
    Database *database = trace_database(debugger->tab->focus->trace);
    g_autoptr(GString) line = g_string_new("hosts");
    sqlite3_stmt *row =
        database_query(database, "SELECT host FROM ranks GROUP BY host ORDER BY min(rank)", NULL, 0);
    for (char separator = ' '; database_step(database, row); separator = ',')
        g_string_append_printf(line, "%c%s", separator, column_string(row, 0));
    prompt_open(&debugger->prompt, ':', line->str);
}

void ask_what_if(Order order)
{
    Menu *menu = &order.debugger->menu;
    g_clear_pointer(&order.debugger->alternatives, g_ptr_array_unref);
    const GPtrArray *alternatives = order.debugger->alternatives = find_alternatives(order.tab->focus);
    menu_open(menu, "What if");
    for (unsigned i = 0; i < alternatives->len; i++)
        menu_add(menu, take_alternative, (int)i, "%s", alternative_label(alternatives->pdata[i]));
    menu_add(menu, ask_for_hosts, 0, "the hosts come in another order");
    if (!alternatives->len)
        debugger_say(order.debugger, STYLE_NOTE,
                     "this event has no alternative; o goes to a choice, m to a message");
}

void try_hosts(Order order)
{
    GError *error = NULL;
    if (!*order.argument)
        ask_for_hosts(order.debugger, 0);
    else if (!debugger_open(order.debugger, branch_move(order.tab->branch, order.argument, &error), order.tab,
                            &error))
        debugger_complain(order.debugger, error);
}

/* ---- Branches ---- */

static void show_branch(Debugger *debugger, int index)
{
    pairing_clear(&debugger->pairing);
    debugger->tab = debugger->tabs->pdata[index];
}

static void compare_with(Debugger *debugger, int index)
{
    Tab *other = debugger->tabs->pdata[index], *tab = debugger->tab;
    const bool is_older = index + 1 < debugger_number_of(debugger, tab);
    GError *error = NULL;
    if (!pairing_open(debugger, is_older ? other : tab, is_older ? tab : other, &error))
        debugger_complain(debugger, error);
}

static void ask_for_file(Debugger *debugger, G_GNUC_UNUSED int index)
{
    prompt_open(&debugger->prompt, ':', "save ");
}

static const char *outcome_of(const Tab *tab)
{
    const GPtrArray *findings = tab->focus->findings;
    return tab->is_running ? "running"
           : findings->len ? FINDING_KIND_NAMES[((const Finding *)findings->pdata[0])->kind]
                           : "no findings";
}

void list_branches(Order order)
{
    Debugger *debugger = order.debugger;
    const int count = (int)debugger->tabs->len, current = debugger_number_of(debugger, order.tab) - 1;
    menu_open(&debugger->menu, "Branches");
    for (int i = 0; i < count; i++) {
        const Tab *tab = debugger->tabs->pdata[i];
        menu_add(&debugger->menu, show_branch, i, "%s (%s)", debugger_title_of(debugger, tab),
                 outcome_of(tab));
    }
    for (int i = 0; i < count; i++)
        if (i != current)
            menu_add(&debugger->menu, compare_with, i, "compare branch %d with branch %d", current + 1,
                     i + 1);
    menu_add(&debugger->menu, ask_for_file, 0, "save branch %d as a scenario", current + 1);
    debugger->menu.selected = current;
}

static bool has_other_branch(Debugger *debugger)
{
    if (debugger->tabs->len < 2)
        debugger_say(debugger, STYLE_WARNING, "there is only one branch; w makes another");
    return debugger->tabs->len > 1;
}

void switch_branch(Order order)
{
    Debugger *debugger = order.debugger;
    const Pairing *pairing = &debugger->pairing;
    if (pairing->comparison)
        debugger->tab = pairing->tabs[order.tab == pairing->tabs[GOOD] ? BAD : GOOD];
    else if (has_other_branch(debugger))
        show_branch(debugger, debugger_number_of(debugger, order.tab) % debugger->tabs->len);
}

/* With its parent; or, for one without, with the newest or the first. */
void switch_comparison(Order order)
{
    Debugger *debugger = order.debugger;
    const int last = (int)debugger->tabs->len - 1;
    if (debugger->pairing.comparison)
        pairing_clear(&debugger->pairing);
    else if (order.tab->parent)
        compare_with(debugger, debugger_number_of(debugger, order.tab->parent) - 1);
    else if (has_other_branch(debugger))
        compare_with(debugger, order.tab == debugger->tabs->pdata[0] ? last : 0);
}

void save_branch(Order order)
{
    GError *error = NULL;
    g_autofree char *path = text_shell_word(order.argument);
    if (!*order.argument)
        ask_for_file(order.debugger, 0);
    else if (branch_save(order.tab->branch, order.argument, &error))
        debugger_say(order.debugger, STYLE_GOOD, "saved; to repeat it: mpistep run --scenario %s", path);
    else
        debugger_complain(order.debugger, error);
}

/* ---- The program itself ---- */

void enter_gdb(Order order)
{
    const Console *console = &order.debugger->console;
    GError *error = NULL;
    if (console->suspend)
        console->suspend();
    if (!branch_enter_gdb(order.tab->branch, order.focus->trace, order.focus->event, &error))
        debugger_complain(order.debugger, error);
    if (console->resume)
        console->resume();
}

void interrupt_run(Order order)
{
    if (!order.tab->is_running) {
        order.debugger->has_quit = true;
        return;
    }
    tab_resume(order.tab);
    branch_interrupt(order.tab->branch);
}
