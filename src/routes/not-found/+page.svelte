<script lang="ts">
  import DeadEnd from '#lib/ui/shell/DeadEnd.svelte';
</script>

<!-- Where the service worker sends an unknown address while there is no host to ask. -->
<DeadEnd cause="missingPage" />
