#include "calc/document/store.hpp"

#include "calc/office/files.hpp"

#include <com/sun/star/document/XStorageBasedDocument.hpp>
#include <com/sun/star/embed/ElementModes.hpp>
#include <com/sun/star/embed/XStorage.hpp>
#include <com/sun/star/embed/XTransactedObject.hpp>
#include <com/sun/star/io/XStream.hpp>

#include <algorithm>

namespace calclife::calc {

namespace {

namespace modes = css::embed::ElementModes;

constexpr std::string_view folder_name = "CalcLife";
/// The office passes bytes in sequences of less than 2 GB. What could not be read back is not written.
constexpr std::size_t max_stream_bytes = std::size_t{2000} << 20U;

/// The folder can be open only once at a time, so it is closed whatever happens.
class folder {
public:
    folder(const model_ref& model, sal_Int32 mode, bool create) {
        const auto package = as<css::document::XStorageBasedDocument>(model)->getDocumentStorage();
        if (package.is() && (create || package->hasByName(to_uno(folder_name))))
            storage_ = package->openStorageElement(to_uno(folder_name), mode);
    }
    folder(const folder&) = delete;
    folder& operator=(const folder&) = delete;
    ~folder() {
        if (storage_.is())
            logging_failure([&] { storage_->dispose(); });
    }

    const ref<css::embed::XStorage>& storage() const { return storage_; }

private:
    ref<css::embed::XStorage> storage_;
};

} // namespace

std::vector<std::string> keys_in(const model_ref& model) {
    const folder store(model, modes::READ, false);
    std::vector<std::string> keys;
    if (store.storage().is())
        for (const OUString& name : store.storage()->getElementNames())
            keys.push_back(to_utf8(name));
    return keys;
}

std::shared_ptr<const saved_state> load_saved_state(const model_ref& model, const std::string& key) {
    const folder store(model, modes::READ, false);
    if (!store.storage().is() || !store.storage()->hasByName(to_uno(key)))
        return nullptr;
    const auto stream = store.storage()->openStreamElement(to_uno(key), modes::READ);
    return std::make_shared<saved_state>(
        parse_saved_state(key, read_stream(stream->getInputStream(), max_stream_bytes)));
}

void store_saved_states(const model_ref& model, const std::vector<saved_state>& states, bool prune) {
    std::vector<std::string> unused = keys_in(model);
    std::map<std::string, const saved_state*> missing;
    for (const saved_state& one : states)
        if (std::count(unused.begin(), unused.end(), one.key) == 0)
            missing[one.key] = &one;
    for (const saved_state& one : states)
        std::erase(unused, one.key);
    if (!prune)
        unused.clear();
    if (missing.empty() && unused.empty())
        return;

    const folder store(model, modes::READWRITE, true);
    // The office copies a folder that it does not know only if it has a media type.
    set(store.storage(), {{"MediaType", "application/vnd.calclife"}});
    for (const auto& [key, one] : missing) {
        const std::string text = serialise(*one);
        if (text.size() > max_stream_bytes)
            throw error("stream_too_large", max_stream_bytes >> 20U);
        const auto stream =
            store.storage()->openStreamElement(to_uno(key), modes::READWRITE | modes::TRUNCATE);
        set(stream, {{"MediaType", "text/plain"},
                     {"Compressed", true},
                     {"UseCommonStoragePasswordEncryption", true}});
        stream->getOutputStream()->writeBytes(to_bytes(text));
        stream->getOutputStream()->closeOutput();
    }
    for (const std::string& key : unused)
        store.storage()->removeElement(to_uno(key));
    as<css::embed::XTransactedObject>(store.storage())->commit();
}

bool format_keeps_store(const model_ref& model) {
    return to_utf8(find_argument<OUString>(model->getArgs(), "FilterName").value_or(OUString()))
        .starts_with("calc8");
}

} // namespace calclife::calc
