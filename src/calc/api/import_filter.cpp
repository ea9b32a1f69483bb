// File > Open for pattern files.

#include "calc/api/component.hpp"
#include "calc/document/opening.hpp"
#include "calc/office/files.hpp"
#include "formats/io/files.hpp"
#include "formats/patterns/pattern_file.hpp"

#include <com/sun/star/awt/MessageBoxButtons.hpp>
#include <com/sun/star/awt/XMessageBoxFactory.hpp>
#include <com/sun/star/document/XExtendedFilterDetection.hpp>
#include <com/sun/star/document/XFilter.hpp>
#include <com/sun/star/document/XImporter.hpp>
#include <com/sun/star/io/XSeekable.hpp>
#include <cppuhelper/implbase4.hxx>

#include <algorithm>
#include <iostream>
#include <utility>

namespace calclife::calc {

namespace {

sourced_pattern read_source(const arguments& media) {
    const OUString url = find_argument<OUString>(media, "URL").value_or(OUString());
    const auto stream = find_argument<ref<css::io::XInputStream>>(media, "InputStream");
    if (to_utf8(url).starts_with("file:") || !stream)
        return pattern_from_file(local_path(url));
    if (const auto seekable = maybe<css::io::XSeekable>(*stream); seekable.is())
        seekable->seek(0);
    return {read_pattern(read_stream(*stream, max_file_bytes))};
}

} // namespace

class import_filter
    : public component<
          cppu::WeakImplHelper4<css::document::XFilter, css::document::XImporter,
                                css::document::XExtendedFilterDetection, css::lang::XServiceInfo>> {
public:
    explicit import_filter(const ref<css::uno::XComponentContext>& context)
        : component(context, "org.calclife.ImportFilter", "org.calclife.ImportFilter") {}

    OUString SAL_CALL detect(arguments& media) override {
        if (!is_pattern_file(to_utf8(find_argument<OUString>(media, "URL").value_or(OUString()))))
            return {};
        // As a template it opens untitled: editable even from a read-only folder, and never saved over.
        std::vector<css::beans::PropertyValue> values(std::as_const(media).begin(),
                                                      std::as_const(media).end());
        std::erase_if(values, [](const auto& value) { return to_utf8(value.Name) == "AsTemplate"; });
        values.emplace_back(to_uno("AsTemplate"), 0, any(true), css::beans::PropertyState_DIRECT_VALUE);
        media = sequence(values);
        return to_uno("calclife_pattern");
    }

    void SAL_CALL setTargetDocument(const ref<css::lang::XComponent>& document) override {
        target_ = maybe<css::frame::XModel>(document);
    }

    sal_Bool SAL_CALL filter(const arguments& media) override {
        const auto failure = failure_of([&] { host().locked([&] { fill(read_source(media)); }); });
        if (failure)
            logging_failure(
                [&] { explain(failure->words(), find_argument<bool>(media, "Hidden").value_or(false)); });
        return static_cast<sal_Bool>(!failure);
    }

    void SAL_CALL cancel() override {}

private:
    void fill(const sourced_pattern& source) {
        const auto book = owner().workbook_of(target_);
        set(target_, {{"IsChangeReadOnlyEnabled", true}});
        fill_blank_document(*book, [&] { open_pattern(*book, source); });
        set(target_, {{"IsChangeReadOnlyEnabled", false}});
    }

    /// The office itself would only report a general error.
    void explain(const message& words, bool hidden) const {
        if (host().headless() || hidden) {
            std::cerr << host().translate(words) << '\n';
            return;
        }
        as<css::awt::XMessageBoxFactory>(host().toolkit())
            ->createMessageBox(host().toolkit()->getDesktopWindow(), css::awt::MessageBoxType_WARNINGBOX,
                               css::awt::MessageBoxButtons::BUTTONS_OK, to_uno("CalcLife"),
                               host().text(words))
            ->execute();
    }

    model_ref target_;
};

} // namespace calclife::calc

CALCLIFE_COMPONENT(import_filter)
