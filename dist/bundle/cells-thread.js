require('../bundle/index.js').thread();
