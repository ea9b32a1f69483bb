#include "app/commands/example.hpp"

#include "app/commands/experiment.hpp"
#include "app/document/model_sheet.hpp"
#include "app/document/rule_sheet.hpp"
#include "app/laboratory/experiment_report.hpp"
#include "app/sheets/kept_results.hpp"
#include "app/sheets/notes.hpp"
#include "formats/io/files.hpp"
#include "formats/rule_table/rule_table.hpp"
#include "formats/rule_table/table_cells.hpp"
#include "formats/rule_table/table_words.hpp"
#include "session/commands/restart.hpp"

namespace calclife::app {

namespace {

std::string replaced(std::string text, const std::string& mark, const std::string& by) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += by.size())
        text.replace(at, mark.size(), by);
    return text;
}

std::int64_t take_integer(std::string_view& words) {
    const std::int64_t number = text::take_number(words).value();
    words = text::trim(words);
    return number;
}

class example_builder {
public:
    example_builder(document& book, std::filesystem::path folder, std::optional<point> room)
        : book_(book), folder_(std::move(folder)), room_(room) {}

    void run(std::string_view word, std::string_view rest) {
        using action = void (example_builder::*)(std::string_view);
        static const std::map<std::string_view, action> actions{
            {"sheet", &example_builder::name_sheet},
            {"universe", &example_builder::add_universe},
            {"rule", &example_builder::set_rule},
            {"edges", &example_builder::set_edges},
            {"speed", &example_builder::set_speed},
            {"place", &example_builder::place_pattern},
            {"file", &example_builder::place_file},
            {"table", &example_builder::add_table},
            {"grid", &example_builder::add_grid},
            {"text", &example_builder::add_text},
            {"head", &example_builder::add_heading},
            {"row", &example_builder::add_row},
            {"rows", &example_builder::add_rows},
            {"soup", &example_builder::add_soup},
            {"fill", &example_builder::fill},
            {"parameter", &example_builder::add_parameter},
            {"line", &example_builder::add_table_line},
            {"label", &example_builder::add_label},
            {"variable", &example_builder::add_variable},
            {"model", &example_builder::write_model},
            {"numbers", &example_builder::add_numbers},
            {"step", &example_builder::set_step_size},
            {"mix", &example_builder::add_mixture},
            {"flow", &example_builder::add_flow},
            {"states", &example_builder::set_states},
            {"caption", &example_builder::add_caption},
            {"below", &example_builder::add_text_below}};
        (this->*actions.at(word))(rest);
        if (!universe_)
            return;
        book_.sheets().write(sheet(), std::exchange(page_, {}));
        universe_->session->check();
    }

    /// Writes the formulas of the present sheet that need the extension.
    void finish_sheet() {
        if (!results_.empty())
            book_.sheets().write(sheet(), kept_results_page(std::exchange(results_, {}),
                                                            std::max(last_grid_.right() + 2, notes_end_)));
    }

private:
    /// Text that starts with `@` is the id of a string.
    std::string said(std::string_view words) const {
        words = text::trim(words);
        return text::take(words, "@") ? book_.translate(say(words)) : std::string(words);
    }
    int sheet() const { return universe_->where().sheet; }
    rect area() const { return universe_->where().area; }

    void name_sheet(std::string_view rest) {
        finish_sheet();
        sheet_name_ = said(rest);
    }
    void set_states(std::string_view rest) { named_states_ = static_cast<int>(take_integer(rest)); }

    void add_formula(const rect& cells, std::string_view words, bool array = false) {
        if (const std::string formula = formula_in(words); formula.find("org.calclife.") != text::npos)
            results_.push_back({cells, formula});
        else
            page_.add(cells, {array ? give::setting(give::array_formula{formula}) : give::formula{formula}});
    }

    void add_universe(std::string_view rest) {
        universe_plan plan{.columns = take_integer(rest),
                           .rows = take_integer(rest),
                           .sheet_name = sheet_name_,
                           .room = room_};
        plan.grids = static_cast<int>(text::integer(rest).value_or(1));
        plan.room_beside = plan.grids > 1 ? 24 * plan.grids : notes_pixels;
        plan.title = book_.translate(say("example_hint"));
        plan.panel = {!model_.variables.empty(), named_states_, named_states_ > 0};
        universe_ = book_.editor().new_universe(plan, nullptr);
        cell_pixels_ = cell_size_for(plan, room_.value_or(point{1300, 800}));
        parameters_.clear();
        last_grid_ = area();
        notes_.reset();
        below_ = area().bottom() + 1;
    }

    void set_rule(std::string_view rest) { universe_->panel().write(slot::rule, said(rest)); }
    void set_edges(std::string_view rest) { universe_->panel().write(slot::edges, said(rest)); }
    void set_speed(std::string_view rest) {
        universe_->panel().write(slot::speed, static_cast<double>(take_integer(rest)));
    }

    void place_pattern(std::string_view rest) {
        const point middle{take_integer(rest), take_integer(rest)};
        stamp(*universe_->session, pattern_from_text(rest).content, middle);
    }

    void place_file(std::string_view rest) {
        const pattern content = pattern_from_file(folder_ / rest).content;
        const rect box = content.cells.bounds();
        stamp(*universe_->session, content, {box.x + box.width / 2, box.y + box.height / 2});
    }

    void add_soup(std::string_view rest) {
        randomize(*universe_->session, static_cast<double>(take_integer(rest)) / 100, 1);
    }

    void add_mixture(std::string_view /*rest*/) { randomize(*universe_->session, std::nullopt, 1); }

    void add_flow(std::string_view /*rest*/) {
        experiment_plan plan{
            .setup = universe_->session->setup(), .varies_density = true, .repeats = 2, .generations = 300};
        for (const double density : parse_values("0.05..0.95 by 0.05"))
            plan.variants.push_back({density, plan.setup.rule});
        const report flows = summary_of_runs(plan, run_experiment(plan, {}), say("word_density"),
                                             universe_->palette(*plan.setup.rule));
        page measured = report_page(book_.language(), flows);
        const int added = book_.sheets().add_sheet(measured);
        const auto width = static_cast<std::int64_t>(0.9 * static_cast<double>(cell_pixels_ * area().width));
        page_.add(one_cell({area().x, below_ + 1}),
                  {give::chart{flows.charts.back(), flows.table(), added, {}, {width, width * 3 / 4}}});
    }

    void fill(std::string_view rest) {
        const rect block{take_integer(rest), take_integer(rest), take_integer(rest), take_integer(rest)};
        std::vector<cell> cells;
        for (std::int64_t i = 0, value = take_integer(rest); i < block.width * block.height; ++i)
            cells.push_back(
                {block.corner() + point{i % block.width, i / block.width}, static_cast<state>(value)});
        universe_->session->apply({say("undo_draw"), [&](universe_state& next, const universe_setup&) {
                                       next.edit_to(with_edits(next.now(), cells));
                                   }});
    }

    void add_parameter(std::string_view rest) {
        const auto fields = text::split(rest, '#');
        parameters_.push_back(said(fields[0]));
        notes().add_parameter(said(fields.at(1)), parameters_.back(), give::formula{said(fields.at(2))});
    }

    void add_table_line(std::string_view rest) {
        const bool of_states = std::ranges::any_of(table_, heads_named_states);
        std::vector<cell_value>& line = table_.emplace_back();
        for (const std::string_view field : text::split(rest, '#')) {
            const std::string words = said(field);
            if (!words.starts_with('=')) {
                line.emplace_back(words);
                continue;
            }
            const int column = static_cast<int>(
                std::ranges::find_if(table_words::headers,
                                     [&](const keyword& heading) {
                                         return heading.is(text_of(table_.front().at(line.size())));
                                     }) -
                table_words::headers);
            if (of_states)
                table_options_.share_formulas[text::integer(text_of(line.front())).value()] = words;
            else
                table_options_.formulas[{column, std::ssize(table_) - 2}] = words;
            // Any share will do until the formula is in its cell.
            line.emplace_back(std::string("50%"));
        }
        line.resize(table_words::columns);
    }

    void add_table(std::string_view rest) {
        const rule_spec rule = table_.empty() ? *universe_->session->setup().rule
                                              : parse_rule_table(std::exchange(table_, {}), {});
        table_options_.introduction = said(rest);
        table_options_.name = rule_name_for(sheet_name_, book_.language());
        add_rule_sheet(book_, *universe_, rule, std::exchange(table_options_, {}), parameters_);
    }

    void add_variable(std::string_view rest) {
        const auto fields = text::split(rest, '#');
        model_.variables.push_back({said(fields.at(0)), said(fields.at(1))});
        if (fields.size() > 2)
            model_.variables.back().scale = {read_decimal(said(fields[2])).value(),
                                             read_decimal(said(fields.at(3))).value()};
    }

    void write_model(std::string_view /*rest*/) {
        add_model(book_, *universe_, std::exchange(model_, {}), parameters_);
    }

    void add_numbers(std::string_view rest) {
        const std::int64_t variable = take_integer(rest);
        const rect block{take_integer(rest), take_integer(rest), take_integer(rest), take_integer(rest)};
        const auto numbers = text::tokens(rest);
        fill_numbers(*universe_->session, variable, block, read_decimal(std::string(numbers.at(0))).value(),
                     numbers.size() > 1 ? read_decimal(std::string(numbers[1])).value() : 0);
    }

    void set_step_size(std::string_view rest) { universe_->session->set_step_size(take_integer(rest)); }

    void add_label(std::string_view rest) {
        const point middle{take_integer(rest), take_integer(rest)};
        page_.add(one_cell(area().corner() + middle), {give::label{said(rest)}});
    }

    void add_caption(std::string_view rest) {
        const point at{take_integer(rest), take_integer(rest)};
        page_.add(one_cell({area().x - 1, 0}), {give::value{}});
        const rect caption = one_cell({area().x + at.x, at.y == 0 ? 0 : area().bottom() + 1});
        page_.add(caption, {give::value{said(rest)}});
        if (at.y != 0)
            page_.add(caption, {give::height{20}});
    }

    void add_text_below(std::string_view rest) {
        line_writer lines(page_, book_.sheets().rows_of(sheet()), {area().x, below_},
                          last_grid_.right() - area().x);
        const rect first = lines.paragraph({}, 3 * line_writer::line_pixels);
        page_.add(first, {give::font{12}});
        add_formula(first, rest);
        below_ = lines.next_row();
    }

    /// `{rule}` stands for the Rule cell's rule, even if that is a table.
    std::string formula_in(std::string_view words) const {
        std::string formula =
            replaced(said(words), "{rule}",
                     "IF(IFERROR(COLUMNS(INDIRECT(Life_Rule));1)>1;INDIRECT(Life_Rule);Life_Rule)");
        for (std::size_t at = 0; (at = formula.find("\"@")) != std::string::npos;) {
            const std::size_t length = formula.find('"', at + 1) - at - 1;
            formula.replace(at + 1, length, said(formula.substr(at + 1, length)));
        }
        return formula;
    }

    void add_grid(std::string_view rest) {
        const auto parts = text::split(rest, '#');
        const rect block = last_grid_.moved({last_grid_.width + 2, 0});
        page_.add(one_cell({block.x - 1, 0}), {give::width{12}});
        page_.add({block.right(), 0, 2, 1}, {give::width{6}});
        add_formula(block, parts.at(1), true);
        page_.add(block, {give::width_of{area().x}, give::centred, give::middle});
        if (parts.size() > 2)
            page_.add(block, {give::universe_style, give::life_colours});
        page_.add(block, {give::lines{look::line, true}, give::lines{look::frame}});
        const auto titles = text::split(parts[0], '/');
        if (titles.size() > 1)
            page_.add(one_cell({area().x - 1, 0}), {give::value{said(titles.front())}});
        page_.add(one_cell({block.x, 0}), {give::value{said(titles.back())}, give::middle});
        last_grid_ = block;
    }

    notes_writer& notes() {
        if (!notes_) {
            const point corner =
                book_.sheets().free_place(universe_->where(), {.columns = notes_writer::columns});
            notes_.emplace(page_, book_.sheets().rows_of(sheet()), corner);
            notes_end_ = corner.x + notes_writer::columns;
        }
        return *notes_;
    }

    void add_text(std::string_view rest) { notes().add_text(said(rest)); }

    rect write_row(std::string_view rest) {
        const rect line = notes().take();
        const auto fields = text::split(rest, '#');
        page_.add(line, {give::centred, give::shrunk});
        for (std::int64_t x = 0; x < std::ssize(fields); ++x)
            add_formula(notes().field(line, x, x + 1 == std::ssize(fields) ? notes_writer::columns - x : 1),
                        fields[x]);
        return line;
    }

    void add_heading(std::string_view rest) { page_.add(write_row(rest), {give::heading}); }
    void add_row(std::string_view rest) { write_row(rest); }
    void add_rows(std::string_view rest) {
        const std::int64_t last = take_integer(rest);
        for (std::int64_t n = 1; n <= last; ++n)
            write_row(replaced(std::string(rest), "{n}", std::to_string(n)));
    }

    document& book_;
    std::filesystem::path folder_;
    std::optional<point> room_;
    std::string sheet_name_;
    std::shared_ptr<sheet_universe> universe_;
    /// What the present line of the source writes on the universe's sheet.
    page page_;
    std::vector<std::string> parameters_;
    model_plan model_;
    int cell_pixels_ = 1;
    rect last_grid_;
    std::optional<notes_writer> notes_;
    /// The column after the notes.
    std::int64_t notes_end_ = 0;
    int named_states_ = 0;
    std::vector<extension_formula> results_;
    /// The next free row under the universe.
    std::int64_t below_ = 0;
    /// The lines of a rule table that has yet to be written, and its formulas.
    value_rows table_;
    table_options table_options_;
};

} // namespace

void build_example(document& book, const std::filesystem::path& source, std::optional<point> room) {
    example_builder builder(book, source.parent_path(), room);
    const std::string content = replaced(read_whole_file(source), "\n  ", " ");
    for (std::string_view rest = content; !rest.empty();) {
        const std::string_view line = text::take_line(rest);
        const std::size_t space = std::min(line.find(' '), line.size());
        if (!line.empty())
            builder.run(line.substr(0, space), text::trim(line.substr(space)));
    }
    builder.finish_sheet();
    for (const auto& universe : book.present())
        universe->session->tick();
}

} // namespace calclife::app
