#include "app/document/notifier.hpp"

#include "session/commands/lesson.hpp"

namespace calclife::app {

language_pack notifier::user_language() {
    return book_.language();
}

std::vector<notice::button> notifier::remedies(const error& refusal) const {
    static const std::map<fault, std::pair<message, std::string>> commands{
        {fault::bad_cell, {say("button_empty_strays"), "ConvertToValues"}},
        {fault::formula_in_cell, {say("command_ConvertToValues"), "ConvertToValues"}},
        {fault::table_gone, {say("button_write_table"), "EditRule"}},
        {fault::no_universe, {say("command_NewUniverse"), "NewUniverse"}},
        {fault::panel_damaged, {say("button_repair"), "RepairPanel"}},
        {fault::pattern_needs_other_range, {say("button_new_universe_for_it"), "NewUniverseForPattern"}}};
    const fault kind = refusal.kind();
    // Text in a range that is no universe yet is the user's own, so there is no offer to empty it.
    if (kind == fault::bad_cell && !universe_with(refusal.words()))
        return {};
    std::vector<notice::button> buttons;
    if (const auto found = commands.find(kind); found != commands.end())
        buttons.push_back({book_.translate(found->second.first), found->second.second});
    if (kind == fault::formula_in_cell && !universe_with(refusal.words()))
        buttons.insert(buttons.begin(), {book_.translate(say("command_UseNextGrid")), "UseNextGrid"});
    if (kind == fault::bad_cell || kind == fault::formula_in_cell || kind == fault::bad_rule_cell)
        buttons.push_back(
            {book_.translate(say("button_go_to_cell")), "GoToCell", refusal.words().arguments.at(0).literal});
    return buttons;
}

void notifier::report(const error& failure) {
    show(failure.words(), true, remedies(failure));
    if (const auto troubled = universe_with(failure.words()))
        complaint_ = {failure.words(), troubled};
}

void notifier::inform(const message& words) {
    show(words, false, {});
}

void notifier::inform_later(const message& words, viewer_use use) {
    withdraw();
    waiting_ = words;
    waiting_use_ = use;
    book_.clock().wake(seconds::zero());
}

void notifier::catch_up() {
    if (waiting_ && book_.has_window()) {
        std::vector<notice::button> buttons;
        if (const auto shown = book_.on_sheet(book_.active_sheet());
            waiting_use_ == viewer_use::open && shown && book_.desktop().has_display())
            // The document's own window comes to the front first.
            book_.later(seconds(0.5), [&book = book_, shown] {
                book.with_current_window([&](window_port& view) { view.open_viewer(shown); });
            });
        if (waiting_use_ != viewer_use::none)
            buttons.push_back({book_.translate(say("button_open_viewer")), "Viewer"});
        show(message(*waiting_), false, buttons);
    }
    if (!text_.empty())
        return;
    std::optional<notice> legend;
    if (const auto shown = book_.on_sheet(book_.active_sheet());
        shown && shown->session->options().preview && shown->session->setup().rule && book_.has_window())
        legend = {book_.translate(preview_legend(*shown->session->setup().rule)),
                  false,
                  {{book_.translate(say("button_hide_preview")), "Preview"}}};
    book_.show_notice(legend);
}

void notifier::show(const message& words, bool warning, std::vector<notice::button> buttons) {
    withdraw();
    text_ = book_.translate(words);
    buttons.push_back({book_.translate(say("button_close")), "Message"});
    book_.show_notice(notice{text_, warning, std::move(buttons)});
}

void notifier::withdraw() {
    complaint_.reset();
    waiting_.reset();
    text_.clear();
    book_.show_notice(std::nullopt);
}

void notifier::withdraw_if_mended() {
    if (complaint_ && complaint_->second->session->problem() != complaint_->first)
        withdraw();
}

std::shared_ptr<sheet_universe> notifier::universe_with(const message& problem) const {
    for (const auto& one : book_.present())
        if (one->session->problem() == problem)
            return one;
    return nullptr;
}

} // namespace calclife::app
