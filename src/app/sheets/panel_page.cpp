#include "app/sheets/panel_page.hpp"

#include "app/sheets/choices.hpp"
#include "engine/chance.hpp"
#include "formats/rules/presets.hpp"

namespace calclife::app {

namespace {

enum class line_look {
    /// These two are for a counter that is often empty, and so has no line to itself. Its label holds `#` or
    /// `@` where its number or its text goes. There is room for one beside the title, and for two under the
    /// status.
    beside_title,
    under_status,
    /// The same for one of real numbers. There are two to a line.
    real_number,
    input,
    /// A whole number with its thousands grouped.
    count,
    /// A count in bold.
    headline,
    /// A count that is followed by the line which checks the balance.
    above_check,
};

struct panel_line {
    slot which;
    message label;
    line_look how;
    /// For an input: what its list suggests, and what it starts with if that is not the first of those.
    std::vector<std::string> (*choices)(language_pack) = nullptr;
    cell_value first;
};

std::vector<std::string> seed_choices(language_pack /*language*/) {
    return {"1", "2", "3", "4", "5"};
}

/// Those that have a line to themselves stand in this order. The legend follows them.
const std::vector<panel_line>& panel_lines() {
    using enum line_look;
    static const std::vector<panel_line> table{
        {slot::rate, say("panel_rate"), beside_title},
        {slot::window, say("panel_window"), under_status},
        {slot::outside, say("panel_outside"), under_status},
        {slot::total, say("label_total"), real_number},
        {slot::change, say("label_change"), real_number},
        {slot::minimum, say("label_minimum"), real_number},
        {slot::maximum, say("label_maximum"), real_number},
        {slot::rule, say("label_rule"), input, presets},
        {slot::edges, say("label_edges"), input, edges_choices},
        {slot::speed, say("label_speed"), input, [](language_pack) { return speed_choices(); }, 15.0},
        {slot::random_seed, say("label_random_seed"), input, seed_choices, double{default_random_seed}},
        {slot::generation, say("label_generation"), headline},
        {slot::population, say("label_population"), headline},
        {slot::placed, say("label_placed"), count},
        {slot::births, say("label_births"), count},
        {slot::deaths, say("label_deaths"), above_check},
        {slot::last_births, say("label_last_births"), count},
        {slot::last_deaths, say("label_last_deaths"), count}};
    return table;
}

const panel_line& line_of(slot which) {
    return *std::ranges::find(panel_lines(), which, &panel_line::which);
}

class panel_writer {
public:
    panel_writer(language_pack language, point corner, const line_writer::row_finder& rows)
        : language_(language), lines_(page_, rows, corner, 2) {
        page_.add(one_cell(corner), {give::width{165}});
        page_.add(one_cell(corner + point{1, 0}), {give::width{135}});
    }

    page write(const panel_plan& plan) {
        add_heading();
        if (plan.for_numbers)
            add_real_numbers();
        for (const panel_line& line : panel_lines()) {
            if (line.how == line_look::input)
                add_input(line);
            else if (line.how == line_look::count || line.how == line_look::headline ||
                     line.how == line_look::above_check)
                add_counter(line);
            if (line.which != slot::generation)
                continue;
            if (plan.names_state_0)
                add_legend_line(line_of_state_0, true);
            for (int index = 0; index < plan.live_states; ++index)
                add_legend_line(index, true);
        }
        const bool is_model = plan.for_numbers || plan.live_states > 0;
        if (!is_model)
            add_legend_line(line_of_state_0, false);
        for (int index = plan.live_states; index < panel_colours; ++index)
            add_legend_line(index, false);
        if (is_model && !plan.names_state_0)
            add_legend_line(line_of_state_0, false);
        if (!plan.for_numbers)
            add_real_numbers();
        const rect last = lines_.take();
        page_.add(lines_.field(last, 0), {give::value{language_.translate(say("panel_needs"))}});
        page_.add(last, {give::font{7.5F}, give::shrunk});
        name(lines_.field(last, 1), slot::store);
        page_.add(cells_[slot::store], {give::format{";;;"}, give::right});
        return std::move(page_);
    }

private:
    /// Calc's Undo empties only the cells that it saw being filled, so even one that starts empty is filled.
    void name(const rect& at, slot which, const cell_value& first = {}) {
        if (first == cell_value{})
            page_.add(at, {give::value{0.0}});
        page_.add(at, {give::value{first}, give::name{name_of(which)}});
        cells_[which] = at;
    }

    /// Returns the whole line.
    rect add_pair(const message& label, slot which, const cell_value& first) {
        const rect line = lines_.take();
        page_.add(lines_.field(line, 0), {give::value{language_.translate(label)}});
        name(lines_.field(line, 1), which, first);
        page_.add(cells_[which], {give::right, give::shrunk});
        page_.add(line, {give::underline{look::ruling}});
        return line;
    }

    /// The label is part of the cell's number format, so it shows only while there is a value.
    void add_remark(const rect& at, const panel_line& line, give::style side) {
        const std::string words = language_.translate(line.label);
        const std::size_t mark = words.find_first_of("#@");
        const auto labelled = [&](const std::string& code) {
            return literal_format(words.substr(0, mark)) + code + literal_format(words.substr(mark + 1));
        };
        const std::string small_rates = line.which == slot::rate ? "[<100]" + labelled("General") + ';' : "";
        name(at, line.which);
        page_.add(at, {give::format{small_rates + labelled(words[mark] == '@' ? "@" : "#,##0")},
                       give::font{9}, give::not_bold, side, give::shrunk});
    }

    void add_heading() {
        const rect first = lines_.take();
        page_.add(first, {give::heading});
        page_.add(lines_.field(first, 0), {give::value{"CalcLife"}, give::font{12}});
        name(lines_.paragraph({}, 5 * line_writer::line_pixels / 2), slot::status,
             language_.translate(say("status_stopped")));
        page_.add(cells_[slot::status], {give::font{9}});
        const rect last = lines_.take();
        int column = 0;
        for (const panel_line& line : panel_lines())
            if (line.how == line_look::beside_title) {
                add_remark(lines_.field(first, 1), line, give::right);
            } else if (line.how == line_look::under_status) {
                add_remark(lines_.field(last, column), line, column == 0 ? give::left : give::right);
                ++column;
            }
        page_.add(last, {give::underline{look::ruling}});
    }

    void add_real_numbers() {
        rect line;
        int count = 0;
        for (const panel_line& counter : panel_lines()) {
            if (counter.how != line_look::real_number)
                continue;
            const int column = count++ % 2;
            line = column == 0 ? lines_.take() : line;
            const std::string label = literal_format(language_.translate(counter.label) + ' ');
            name(lines_.field(line, column), counter.which);
            std::string code;
            for (const auto& [test, digits] :
                 {std::pair{"[>=1000000000]", "0.00E+00;"}, {"[>=0]", "#,##0.0###;"}, {"", "-#,##0.0###"}})
                code.append(test).append(label).append(digits);
            page_.add(cells_[counter.which],
                      {give::format{code}, column == 0 ? give::left : give::right, give::shrunk});
        }
    }

    void add_input(const panel_line& input) {
        const std::vector<std::string> choices = input.choices(language_);
        const rect line = add_pair(input.label, input.which,
                                   input.first == cell_value{} ? cell_value(choices.front()) : input.first);
        page_.add({line.x + 1, line.y, 1, line.height}, {give::lines{look::input}});
        page_.add(cells_[input.which], {give::as_typed, give::suggestions{choices}});
        if (input.which == slot::random_seed)
            page_.add(one_cell(line.corner()), {give::name{name_of(slot::random_seed_label)}});
    }

    void add_counter(const panel_line& counter) {
        const rect line = add_pair(counter.label, counter.which, 0.0);
        page_.add(cells_[counter.which], {give::format{"#,##0"}});
        if (counter.how == line_look::headline)
            page_.add(line, {give::bold});
        if (counter.how == line_look::above_check)
            add_check();
    }

    /// Compares the last 14 digits, so that it also holds for counters that are written as text. It has the
    /// cells' addresses, because Calc loses a sheet's names on undoing a Replace All that changed a formula
    /// which uses them.
    void add_check() {
        const auto digits = [&](slot which) {
            return "VALUE(RIGHT(" + cell_name(cells_.at(which).corner()) + ";14))";
        };
        const std::string label = language_.translate(say("label_check"));
        const rect line = lines_.take();
        page_.add(lines_.field(line, 0, 2),
                  {give::formula{"=IF(MOD(" + digits(slot::population) + '-' + digits(slot::placed) + '-' +
                                 digits(slot::births) + '+' + digits(slot::deaths) + ";10^14)=0;\"" + label +
                                 " ✓\";\"" + label + " ✗\")"},
                   give::font{9}, give::centred});
        page_.add(line, {give::underline{look::accent, 26}});
    }

    void add_legend_line(int index, bool in_use) {
        const rect line = add_pair({}, slot::first_count + index, {});
        page_.add(cells_[slot::first_count + index], {give::format{"#,##0"}});
        name(one_cell(line.corner()), slot::first_state + index);
        page_.add(one_cell(line.corner()),
                  {give::format{numbered_state_code(language_)}, give::left, give::shrunk});
        page_.add(line, {in_use ? give::setting(give::bold) : give::underline{look::ruling, 0}});
    }

    language_pack language_;
    page page_;
    line_writer lines_;
    std::map<slot, rect> cells_;
};

} // namespace

page panel_page(language_pack language, point corner, const line_writer::row_finder& rows,
                const panel_plan& plan) {
    return panel_writer(language, corner, rows).write(plan);
}

message label_of(slot which) {
    return line_of(which).label;
}

std::vector<std::string> choices_for(slot which, language_pack language) {
    return line_of(which).choices(language);
}

std::string numbered_state_code(language_pack language) {
    return '"' + language.translate(say("label_state")) + " \"0";
}

} // namespace calclife::app
