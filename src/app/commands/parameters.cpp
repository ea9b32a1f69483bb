#include "app/commands/parameters.hpp"

#include "app/document/inputs.hpp"
#include "formats/io/files.hpp"

namespace calclife::app {

void parameters::add_typed(std::string_view name, form_field typed,
                           const std::function<void(const cell_value&)>& take) {
    const std::string memory =
        memory_name_.empty() || call_.has_arguments() ? "" : memory_name_ + '/' + std::string(name);
    if (const auto last = call_.book.last_answers.find(memory); last != call_.book.last_answers.end())
        typed.text = last->second;
    readers_.emplace_back([this, name = std::string(name), take, memory, index = fields_.size()] {
        take(call_.argument(name, fields_[index].text));
        if (!memory.empty())
            call_.book.last_answers[memory] = fields_[index].text;
    });
    add(std::move(typed));
}

void parameters::add(form_field field) {
    if (!widths_.empty()) {
        field.twelfths = widths_.front();
        std::rotate(widths_.begin(), widths_.begin() + 1, widths_.end());
    }
    fields_.push_back(std::move(field));
}

void parameters::table(const std::vector<std::pair<message, int>>& columns) {
    widths_.clear();
    for (const auto& [heading, twelfths] : columns) {
        fields_.push_back({.what = form_field::kind::note, .label = heading, .twelfths = twelfths});
        widths_.push_back(twelfths);
    }
}

void parameters::note(const message& words, int lines) {
    fields_.push_back({.what = form_field::kind::note, .label = words, .lines = lines});
}

void parameters::number(std::string_view name, const message& label, std::int64_t& value, std::int64_t low,
                        std::int64_t high) {
    add_typed(name, {.label = label, .text = std::to_string(value)},
              [=, &value](const cell_value& given) { value = whole_between(given, label, low, high); });
}

void parameters::decimal(std::string_view name, const message& label, double& value, double low) {
    add_typed(name, {.label = label, .text = editable(call_.language(), value)},
              [=, &value](const cell_value& given) {
                  const auto read = read_decimal(given);
                  if (!read || *read < low)
                      throw read ? error("number_too_low", label, shown_value(low))
                                 : error("argument_not_a_number", label, shown_value(given));
                  value = *read;
              });
}

void parameters::fraction(std::string_view name, const message& label, double& value) {
    if (call_.has_arguments()) {
        readers_.emplace_back([this, name, &value] { value = call_.number(name, value); });
        return;
    }
    add_typed(name, {.label = label, .text = editable(call_.language(), 100 * value)},
              [label, &value](const cell_value& typed) { value = read_percentage(typed, label); });
}

double read_percentage(const cell_value& typed, const message& label) {
    // A percent sign or a fraction bar says what the number is a share of.
    const double share = read_decimal(typed).value_or(-1) /
                         (text_of(typed).find_first_of("%/") == std::string::npos ? 100 : 1);
    if (share < 0 || share > 1)
        throw error("not_a_percentage", label);
    return share;
}

void parameters::text(std::string_view name, const message& label, std::string& value,
                      const std::vector<std::string>& suggestions,
                      std::function<std::vector<std::string>(int)> fills) {
    add_typed(name, {.label = label, .text = value, .choices = suggestions, .fills = std::move(fills)},
              [&value](const cell_value& given) { value = text_of(given); });
}

void parameters::choice(std::string_view name, const message& label, std::int64_t& value,
                        const std::vector<message>& lines,
                        std::function<std::vector<std::string>(int)> fills) {
    readers_.emplace_back([this, name = std::string(name), label, &value, index = fields_.size()] {
        const form_field& list = fields_[index];
        value = whole_between(call_.argument(name, static_cast<double>(list.chosen)), label, 0,
                              std::ssize(list.choices) - 1);
    });
    add({.what = form_field::kind::list,
         .label = label,
         .chosen = static_cast<int>(value),
         .fills = std::move(fills)});
    for (const message& line : lines)
        fields_.back().choices.push_back(call_.translate(line));
}

bool parameters::ask(const std::function<void()>& check) {
    const auto read_all = [&] {
        for (const auto& read : readers_)
            read();
        check();
    };
    if (call_.opens_dialogs())
        return call_.view.ask(title_, fields_, read_all);
    read_all();
    return true;
}

std::optional<std::filesystem::path> file_to_open(const invocation& call, const std::vector<file_kind>& kinds,
                                                  const message& title) {
    return call.opens_dialogs() ? call.view.choose_file(title, kinds, std::nullopt)
                                : call.host().path_of(call.text("URL"));
}

std::optional<std::filesystem::path> file_to_save(const invocation& call, const std::vector<file_kind>& kinds,
                                                  const std::string& proposed) {
    return call.opens_dialogs() ? call.view.choose_file({}, kinds, proposed)
                                : call.host().path_of(call.text("URL"));
}

void confirm_saved(const invocation& call, const std::filesystem::path& file) {
    if (call.opens_dialogs())
        call.book.messages().inform(say("file_saved", path_text(file.filename())));
}

std::optional<std::filesystem::path> folder_to_open(const invocation& call, const message& title) {
    return call.opens_dialogs() ? call.view.choose_folder(title) : call.host().path_of(call.text("URL"));
}

} // namespace calclife::app
