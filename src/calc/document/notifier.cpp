#include "calc/document/notifier.hpp"

#include "calc/view/info_bar.hpp"

#include <algorithm>

namespace calclife::calc {

void notifier::report_in(const controller_ref& view, const error& failure) {
    complaint_ = stands(failure.words()) ? std::optional(failure.words()) : std::nullopt;
    logging_failure([&] {
        show_warning(book_.host(), view.is() ? view : book_.model()->getCurrentController(), failure);
    });
}

void notifier::withdraw() {
    complaint_.reset();
    for (const controller_ref& view : views_of(book_.model()))
        hide_info_bar(book_.host(), view);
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
