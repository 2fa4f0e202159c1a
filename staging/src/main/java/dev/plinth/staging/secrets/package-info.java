/** What each platform keeps secret, and who may hear it. */
@NullMarked
package dev.plinth.staging.secrets;

import org.jspecify.annotations.NullMarked;
