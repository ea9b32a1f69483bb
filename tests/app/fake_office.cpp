#include "app/fake_office.hpp"

#include "core/text.hpp"
#include "formats/workbook/formula_words.hpp"
#include "formats/workbook/workbook_file.hpp"

namespace calclife::testing {

namespace {

class fake_viewer : public viewer_port {
public:
    fake_viewer(scoreboard_content& counters, sketch& side) : counters_(counters), side_(side) {}

    point side_size() const override { return {500, 500}; }
    void show_side(sketch content) override { side_ = std::move(content); }

    void raise() override {}
    void update(const viewer_state& /*viewer*/) override {}
    point cells_size() const override { return {200, 100}; }
    void show_cells(const std::function<void(pixel_buffer&)>& paint) override { paint(picture_); }
    void show_counters(scoreboard_content content) override { counters_ = std::move(content); }

private:
    scoreboard_content& counters_;
    sketch& side_;
    pixel_buffer picture_;
};

} // namespace

std::string words_in(const sketch& drawn) {
    std::string all;
    for (const auto& part : drawn.parts)
        if (const auto* words = std::get_if<sketch::words>(&part))
            all += words->text + ' ';
        else if (const auto* legend = std::get_if<sketch::legend>(&part))
            for (const auto& [shade, name] : legend->entries)
                all += name + ' ';
    return all;
}

fake_universe::fake_universe(document& book, int sheet, grid first)
    : fake_sheet(std::move(first)), book_(book), sheet_(sheet) {
    sheet_universe::session = fake_sheet::session;
}

std::optional<panel_port::table> fake_universe::read_table(const std::string& name) {
    const place found = find_from(book_.sheets(), name, sheet_);
    if (!found)
        return std::nullopt;
    return table{book_.sheets().read(found),
                 [=, prefix = sheet_prefix(book_.sheets().sheet_name(found.sheet))](point at) {
                     return prefix + calclife::cell_name(found.area.corner() + at);
                 }};
}

std::filesystem::path fake_desktop::own_file(const std::string& name) const {
    return std::filesystem::path(CALCLIFE_SOURCE_DIR "/examples/workbooks") /
           std::filesystem::path(name).filename();
}

void fake_office::pass(seconds delay) {
    clock_.pass(delay);
    run_due_tasks();
    act([&] {
        for (const auto& one : universes_)
            one->pass(delay);
        messages().catch_up();
    });
}

void fake_office::put(const place& one, const cell_value& value) {
    fake_universe* own = universe_on(one.sheet);
    if (own != nullptr && own->where().area.holds(one.area))
        own->type(one.area.corner() - own->where().area.corner(),
                  static_cast<state>(read_decimal(value).value_or(0)));
    else if (own != nullptr && one.area.x == 1)
        own->write(static_cast<slot>(one.area.y), value);
    else
        sheets_.at(one.sheet).cells[{one.area.x, one.area.y}] = value;
}

std::vector<place> fake_office::precedents(const place& cells) {
    std::vector<place> found;
    for (const auto& [at, source] : sheets_.at(cells.sheet).links)
        if (cells.area.contains({at.first, at.second}))
            found.push_back(source);
    return found;
}

value_rows fake_office::read(const place& cells) {
    for (const auto& [at, source] : sheets_.at(cells.sheet).links)
        sheets_[cells.sheet].cells[at] = read(source)[0][0];
    fake_universe* own = universe_on(cells.sheet);
    value_rows rows(cells.area.height);
    for (std::int64_t y = cells.area.y; y < cells.area.bottom(); ++y)
        for (std::int64_t x = cells.area.x; x < cells.area.right(); ++x)
            rows[y - cells.area.y].push_back(own != nullptr && x == 1
                                                 ? own->read(static_cast<slot>(y))
                                                 : sheets_.at(cells.sheet).cells[{x, y}]);
    return rows;
}

void fake_office::hand_out(const std::vector<page>& pages, point cursor,
                           const std::optional<std::filesystem::path>& /*file*/) {
    selected = {static_cast<int>(sheets_.size()), one_cell(cursor)};
    for (const page& one : pages)
        add_sheet(one);
}

std::vector<std::string> fake_office::names(int scope) {
    std::vector<std::string> found;
    for (const auto& [name, cells] : named)
        if (name.first == scope)
            found.push_back(name.second);
    return found;
}

place fake_office::at_address(const std::string& address, int sheet) {
    const auto parsed = parse_reference(address, largest_sheet);
    if (parsed && !parsed->first_sheet.empty())
        sheet = static_cast<int>(std::ranges::find(sheets_, parsed->first_sheet, &fake_page::name) -
                                 sheets_.begin());
    return parsed ? place{sheet, parsed->area} : place();
}

int fake_office::add_sheet(const page& content) {
    std::string name = content.title;
    for (int number = 2; std::ranges::count(sheets_, name, &fake_page::name) > 0; ++number)
        name = content.title + ' ' + std::to_string(number);
    const auto index = static_cast<int>(sheets_.size());
    sheets_.push_back({name});
    write(index, content);
    return index;
}

int fake_office::copy_sheet(int sheet) {
    fake_universe* own = universe_on(sheet);
    const int index = own == nullptr
                          ? add_sheet({sheet_name(sheet)})
                          : new_universe({own->range().width, own->range().height}, nullptr)->where().sheet;
    if (own != nullptr)
        universe_on(index)->write(slot::rule, own->read(slot::rule));
    sheets_[index].cells = sheets_[sheet].cells;
    for (const std::string& name : names(sheet)) {
        const place cells = find(name, sheet);
        named[{index, name}] = {cells.sheet == sheet ? index : cells.sheet, cells.area};
    }
    return index;
}

void fake_office::write(int sheet, const page& content) {
    for (const auto& [area, setting] : content.settings)
        if (const auto* one = std::get_if<give::value>(&setting)) {
            put({sheet, one_cell(area.corner())}, one->content);
        } else if (const auto* formula = std::get_if<give::formula>(&setting)) {
            put({sheet, one_cell(area.corner())}, read_decimal(formula->text).value_or(0.5));
            if (const place source = formula->text.empty() ? place() : find(formula->text.substr(1), sheet))
                sheets_[sheet].links[{area.x, area.y}] = source;
        } else if (const auto* name = std::get_if<give::name>(&setting)) {
            named[{name->global ? whole_document : sheet, name->text}] =
                name->target ? name->target : place{sheet, area};
        } else if (const auto* many = std::get_if<give::values>(&setting)) {
            for (point at; at.y < area.height; ++at.y)
                for (at.x = 0; at.x < area.width; ++at.x)
                    put({sheet, one_cell(area.corner() + at)}, many->rows.at(at.y).at(at.x));
        }
}

void fake_office::try_values(const place& one,
                             const std::function<void(const std::function<void(double)>&)>& trials) {
    const cell_value before = read(one)[0][0];
    trials([&](double value) { put(one, value); });
    put(one, before);
}

void fake_office::undo(undo_direction direction) {
    act([&] {
        direction == undo_direction::undo ? universe_on(active_sheet())->undo()
                                          : universe_on(active_sheet())->redo();
    });
}

std::shared_ptr<sheet_universe> fake_office::new_universe(const universe_plan& plan,
                                                          const std::function<void(sheet_universe&)>& then) {
    check_plan(plan);
    const int sheet = add_sheet({"Life"});
    const auto made =
        universes_.emplace_back(std::make_shared<fake_universe>(*this, sheet, grid(plan.columns, plan.rows)));
    made->sheet_name = sheet_name(sheet);
    made->write(slot::rule, plan.rule_text);
    made->write(slot::edges, plan.edges_text);
    named[{sheet, universe_name}] = made->where();
    for (const named_slot& one : all_slots())
        named[{sheet, one.name}] = {sheet, made->area_of(one.which)};
    selected = {sheet, one_cell({})};
    if (then)
        then(*made);
    made->sheet_universe::session->check();
    return made;
}

void fake_office::clear(sheet_universe& target, const std::optional<rect>& part) {
    part ? calclife::clear(*target.session, *part) : calclife::clear(*target.session);
}

bool fake_office::ask(const message& /*title*/, std::vector<form_field>& fields,
                      const std::function<void()>& check) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
        form_field& one = fields[i];
        if (one.what == form_field::kind::note)
            continue;
        const auto answer = answers.extract(translate(one.label));
        if (answer.empty())
            continue;
        one.text = answer.mapped();
        one.chosen =
            static_cast<int>(std::ranges::find_if(one.choices,
                                                  [&](const std::string& line) {
                                                      return line.find(one.text) != std::string::npos;
                                                  }) -
                             one.choices.begin());
        std::size_t next = i;
        for (const std::string& filled : one.fills ? one.fills(one.chosen) : std::vector<std::string>()) {
            while (fields.at(++next).what == form_field::kind::note) {
            }
            fields[next].text = filled;
            fields[next].chosen = static_cast<int>(text::integer(filled).value_or(0));
        }
    }
    const auto refusal = refusal_in(check);
    complaint = refusal ? translate(refusal->words()) : "";
    return !refusal;
}

bool fake_office::show_progress(const message& /*title*/, int /*steps*/, seconds /*interval*/,
                                const std::function<std::optional<int>()>& advance) {
    while (advance())
        std::this_thread::yield();
    return true;
}

void fake_office::open_viewer(const std::shared_ptr<sheet_universe>& shown) {
    universe_viewer::open(*this, shown,
                          [&](const auto&) { return std::make_unique<fake_viewer>(scoreboard, side_panel); });
}

} // namespace calclife::testing
