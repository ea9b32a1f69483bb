#include "calc/document/name_keeper.hpp"

#include "calc/sheet/links.hpp"
#include "calc/sheet/undo.hpp"

#include <com/sun/star/document/XActionLockable.hpp>
#include <com/sun/star/sheet/XFormulaTokens.hpp>
#include <com/sun/star/sheet/XNamedRange.hpp>

#include <algorithm>

namespace calclife::calc {

namespace {

/// Calc spells #NAME? in the user's language. Nothing else has a question mark outside quotes.
bool lacks_a_name(std::string_view formula) {
    bool quoted = false;
    return std::any_of(formula.begin(), formula.end(), [&](char c) {
        quoted = quoted != (c == '"');
        return c == '?' && !quoted;
    });
}

std::map<std::string, std::vector<placed_formula>> all_formulas(const model_ref& model) {
    std::map<std::string, std::vector<placed_formula>> found;
    for (const sheet_ref& sheet : all_sheets(model))
        found[sheet_name(sheet)] = formulas_on(sheet);
    return found;
}

} // namespace

name_keeper::name_keeper(const office& host) : replace_title_(title_of_replace_all(host)) {}

std::vector<name_keeper::name> name_keeper::read_names(const sheet_ref& sheet) {
    const auto names = names_of(sheet);
    std::vector<name> found;
    for (const OUString& title : names->getElementNames()) {
        const auto entry = as<css::sheet::XNamedRange>(names->getByName(title));
        found.push_back({title, entry->getReferencePosition(), entry->getType(),
                         get<sal_Int32>(entry, "TokenIndex"),
                         as<css::sheet::XFormulaTokens>(entry)->getTokens()});
    }
    return found;
}

/// Each name must get its old number back, because conditional formats and the steps that are still to be
/// undone go by it. Calc gives a new name the lowest free number, so they are added in order, with stand-ins
/// for the gaps.
void name_keeper::write_names(const model_ref& model, const sheet_ref& sheet, std::vector<name> kept) {
    std::sort(kept.begin(), kept.end(), [](const name& a, const name& b) { return a.number < b.number; });
    const auto names = names_of(sheet);
    const auto remove = [&](const OUString& title) {
        if (names->hasByName(title) != 0)
            unrecorded(model, [&] { names->removeByName(title); });
    };
    const auto stand_in = [](sal_Int32 number) { return to_uno("Life_Gap_" + std::to_string(number)); };
    // With this lock, Calc compiles the formulas once, at the end.
    const auto lock = as<css::document::XActionLockable>(names);
    lock->addActionLock();
    logging_failure([&] {
        for (const name& one : kept)
            remove(one.title);
        sal_Int32 number = 1;
        for (const name& one : kept) {
            for (; number < one.number; ++number)
                unrecorded(model, [&] { names->addNewByName(stand_in(number), to_uno("0"), {}, 0); });
            unrecorded(model, [&] { names->addNewByName(one.title, to_uno("0"), one.origin, one.type); });
            ++number;
        }
        while (--number > 0)
            remove(stand_in(number));
        // A name may use one that was added after it. Its text would be compiled anew, and could gain a link
        // that Calc did not accept from the file, so it gets back the very tokens that it had.
        for (const name& one : kept)
            unrecorded(model, [&] {
                as<css::sheet::XFormulaTokens>(names->getByName(one.title))->setTokens(one.content);
            });
    });
    lock->removeActionLock();
}

void name_keeper::remember(const model_ref& model, const universe_registry& universes) {
    sheets_.clear();
    for (const auto& universe : universes.present())
        if (const cell_ref& store = universe->sheet.cell(slot::store); store.is())
            sheets_[universe->sheet_name] = {read_names(universe->sheet.sheet()), area_of(store).corner()};
    // Reading every formula takes too long to do at each change.
    if (sheets_.empty() || !is_replace_all(next_undo_title(model)))
        return;
    formulas_ = all_formulas(model);
    obstacle_ = failure_of([&] { check_no_dormant_links(model); });
}

void name_keeper::restore(const model_ref& model, message_port& messages) const {
    std::vector<std::pair<sheet_ref, const sheet_names*>> damaged;
    for (const sheet_ref& sheet : all_sheets(model))
        if (const auto kept = sheets_.find(sheet_name(sheet)); kept != sheets_.end()) {
            const auto names = names_of(sheet);
            const auto& all = kept->second.names;
            const auto lost = std::count_if(all.begin(), all.end(),
                                            [&](const name& one) { return !names->hasByName(one.title); });
            const point store = kept->second.store;
            // An Undo that is meant to remove names removes one, or else the whole panel.
            if (lost > 1 &&
                text_of(read_cell(sheet->getCellByPosition(store.x, store.y))).starts_with("CalcLife ") &&
                !(names->hasByName(to_uno(name_of(slot::store))) != 0 && 2 * lost < std::ssize(all)))
                damaged.emplace_back(sheet, &kept->second);
        }
    if (damaged.empty())
        return;

    if (const auto obstacle = obstacle_ ? obstacle_ : failure_of([&] { check_no_dormant_links(model); }))
        return messages.report(error("names_not_restored", obstacle->words()));

    const auto found = all_formulas(model);
    std::map<std::string, std::string> misread;
    for (const auto& [sheet, kept] : damaged) {
        const std::vector<name> left = read_names(sheet);
        for (const name& one : kept->names)
            for (const name& other : left)
                if (other.number == one.number)
                    misread[sheet_name(sheet) + '.' + to_utf8(one.title)] = to_utf8(other.title);
        write_names(model, sheet, kept->names);
    }
    restore_formulas(model, found, misread);
}

/// A formula that Undo brought back is right as it was `found`. One that it did not touch was found with
/// #NAME?, or with the names that its numbers had come to mean.
void name_keeper::restore_formulas(const model_ref& model,
                                   const std::map<std::string, std::vector<placed_formula>>& found,
                                   const std::map<std::string, std::string>& misread) const {
    for (const sheet_ref& sheet : all_sheets(model)) {
        const std::string home = sheet_name(sheet);
        if (!formulas_.contains(home))
            continue;
        std::map<std::pair<std::int64_t, std::int64_t>, std::string_view> texts;
        for (const placed_formula& one : found.at(home))
            texts[{one.at.x, one.at.y}] = one.text;
        const auto as_misread = [&](std::string_view word) {
            const std::size_t start = word.rfind('.') + 1;
            std::string key = start == 0 ? home + '.' + std::string(word) : std::string(word);
            std::erase_if(key, [](char c) { return c == '$' || c == '\''; });
            return misread.contains(key) ? std::string(word.substr(0, start)) + misread.at(key)
                                         : std::string(word);
        };
        for (const placed_formula& kept : formulas_.at(home)) {
            const std::string_view text = texts[{kept.at.x, kept.at.y}];
            if (text != kept.text && (lacks_a_name(text) || text == with_words(kept.text, as_misread)))
                failure_of(
                    [&] { unrecorded(model, [&] { enter_formula(sheet, kept); }); }); // It may be protected.
        }
    }
}

} // namespace calclife::calc
