#include "calc/document/notifier.hpp"

#include <algorithm>

#include "session/commands/lesson.hpp"

namespace calclife::calc {

namespace {

std::vector<message_bar::button> remedies(const office& host, const error& refusal) {
    static const std::map<fault, std::pair<message, std::string>> commands{
        {fault::bad_cell, {say("button_empty_strays"), "ConvertToValues"}},
        {fault::formula_in_cell, {say("command_ConvertToValues"), "ConvertToValues"}},
        {fault::no_universe, {say("command_NewUniverse"), "NewUniverse"}},
        {fault::panel_damaged, {say("button_repair"), "RepairPanel"}},
        {fault::pattern_needs_other_range, {say("button_new_universe_for_it"), "NewUniverseForPattern"}}};
    std::vector<message_bar::button> buttons;
    if (const auto found = commands.find(refusal.kind()); found != commands.end())
        buttons.push_back({host.translate(found->second.first), "org.calclife:" + found->second.second});
    // A universe hides what its cells hold, and its headers are too narrow to read.
    if (refusal.kind() == fault::bad_cell || refusal.kind() == fault::formula_in_cell)
        buttons.push_back({host.translate(say("button_go_to_cell")),
                           ".uno:GoToCell?ToPoint:string=" + refusal.words().arguments.at(0).literal});
    return buttons;
}

} // namespace

void notifier::report_in(const controller_ref& view, const error& failure) {
    const bool standing = stands(failure.words());
    // Text in a range that is no universe yet is the user's own, so there is no offer to empty it.
    show(view, failure.words(), message_bar::tone::warning,
         failure.kind() == fault::bad_cell && !standing ? std::vector<message_bar::button>()
                                                        : remedies(book_.host(), failure));
    if (standing)
        complaint_ = failure.words();
}

void notifier::inform(const controller_ref& view, const message& words) {
    show(view, words, message_bar::tone::information, {});
}

void notifier::offer_viewer(const message& words) {
    inform_later(words);
    waiting_offers_viewer_ = true;
}

void notifier::inform_later(const message& words) {
    withdraw();
    waiting_ = words;
    waiting_offers_viewer_ = false;
    book_.clock().wake(seconds::zero());
}

void notifier::show_waiting() {
    if (!waiting_ || !has_window(book_.model()))
        return;
    std::vector<message_bar::button> buttons;
    if (waiting_offers_viewer_)
        buttons.push_back({book_.host().translate(say("button_open_viewer")), "org.calclife:Viewer"});
    show({}, message(*waiting_), message_bar::tone::information, buttons);
}

void notifier::keep_legend() {
    const controller_ref view = book_.model()->getCurrentController();
    const auto shown = bar_ || book_.host().headless() ? nullptr : universes_.find(active_sheet(view));
    const bool wanted = shown && shown->session->options().preview && shown->session->setup().rule &&
                        has_window(book_.model());
    const message words = wanted ? preview_legend(*shown->session->setup().rule) : message();
    if (std::exchange(legend_words_, words) != words || (legend_ && legend_->view() != view))
        legend_.reset();
    if (wanted && !legend_)
        legend_.emplace(book_.host(), view, book_.host().translate(words), message_bar::tone::information,
                        std::vector<message_bar::button>{
                            {book_.host().translate(say("button_hide_preview")), "org.calclife:Preview"}});
}

void notifier::show(controller_ref view, const message& words, message_bar::tone kind,
                    std::vector<message_bar::button> buttons) {
    withdraw();
    text_ = book_.host().translate(words);
    buttons.push_back({book_.host().translate(say("button_close")), "org.calclife:Message"});
    logging_failure([&] {
        view = view.is() ? view : book_.model()->getCurrentController();
        if (!book_.host().headless() && active_sheet(view).is() && view->getFrame().is())
            bar_.emplace(book_.host(), view, text_, kind, buttons);
    });
}

void notifier::withdraw() {
    complaint_.reset();
    waiting_.reset();
    text_.clear();
    legend_.reset();
    bar_.reset();
}

void notifier::forget(const controller_ref& view) {
    if ((bar_ && bar_->view() == view) || (legend_ && legend_->view() == view))
        withdraw();
}

void notifier::withdraw_if_mended() {
    if (complaint_ && !stands(*complaint_))
        logging_failure([&] { withdraw(); });
}

bool notifier::stands(const message& problem) const {
    return std::any_of(universes_.all().begin(), universes_.all().end(),
                       [&](const auto& universe) { return universe->session->problem() == problem; });
}

} // namespace calclife::calc
