#pragma once

#include <nlohmann/json.hpp>

#include "messages/message.hpp"

// Words for people, in every language at once, so that a client can change language without asking again.
namespace gambeta::api {

using Json = nlohmann::json;

/// {"en": ..., "es": ...}
Json texts_json(const Message& message);

/// The texts of the catalogues' entry `label.NAME`, or `otherwise` in every language if they have none.
Json label_json(std::string_view name, std::string_view otherwise);

/// {"code", "arguments", "text"}. An argument is plain text, or a message without its `text`.
Json message_json(const Message& message);

/// Sets `warnings` to their English texts, and `warningMessages` to the messages in full.
void put_warnings(Json& answer, const std::vector<Message>& warnings);

}  // namespace gambeta::api
